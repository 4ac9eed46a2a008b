// A game against bots. The table in Python judges every move; the page only sets the pace.

import { createBoard } from "./board.js";
import { byId, make, openInReferee } from "./dom.js";
import { listEarlier } from "./earlier.js";
import { areValidRules } from "./house-rules.js";
import { ask, reportingErrors, whenLoaded } from "./python.js";
import { showRulesLine } from "./rules-line.js";
import { fillInSetup, preselectGame, readSetup } from "./setup.js";
import { savedItems } from "./storage.js";

const FLIPS_PER_MOVE = 3;
const games = savedItems("game", { isValid: ({ setup }) => areValidRules(setup.game, setup.rules), most: 20 });
const showEarlier = listEarlier(games, ({ title }) => title, reportingErrors(reopenGame));

// The form that began the game, its table and match as JSON, and the last step that was seen in full.
let game = null;
let view = null;
let sheet = null;
// The steps that are played but not yet shown, and the update that brought the last of them.
let pendingFrames = [];
let update = null;
let isRunning = false;
let pendingRequests = 0;
let timer;

const board = createBoard(byId("board"), {
  onAction: (action, seen) => request("act", { action, seen }),
  onSeen: (seen) => save({ seen }),
  onAgain: reportingErrors(playAgain),
  onHint: reportingErrors(async (seen) => board.showHint(await ask("hint", { seen }))),
});

// Python answers in the order of asking, so a click may be sent while a bot's step is fetched.
const request = reportingErrors(async (name, details) => {
  clearTimeout(timer);
  pendingRequests++;
  const answer = await ask(name, details).finally(() => pendingRequests--);
  receive(answer);
});

function receive(latest) {
  update = latest;
  save({ saved: update.saved, series: update.series, title: update.title });
  if (update.notice) board.say(update.notice);
  if (update.log) {
    pendingFrames = [];
    board.reset(update.log);
    update.frames.forEach(show);
  } else {
    pendingFrames.push(...update.frames);
    if (pendingFrames.length) show(pendingFrames.shift());
  }
  board.hold(update.held);
  schedule();
}

function show(frame) {
  ({ view, sheet } = frame);
  if (view.score && byId("running").contains(document.activeElement)) byId("board").focus();
  byId("running").hidden = view.game !== "camicia" || Boolean(view.score);
  byId("review").hidden = !view.score;
  board.show(frame);
}

function schedule() {
  clearTimeout(timer);
  const goesOn = view && !view.score && (pendingFrames.length || update.bots_are_due || isRunning);
  byId("table").dataset.waitsFor = goesOn ? "bots" : "person";
  if (byId("table").hidden || pendingRequests || !goesOn) return;
  timer = setTimeout(step, byId("pace").value / (view.game === "camicia" ? FLIPS_PER_MOVE : 1));
}

function step() {
  if (!pendingFrames.length) return request("advance", { stand_in: isRunning });
  show(pendingFrames.shift());
  schedule();
}

function save(changes = {}) {
  if (!game?.saved && !changes.saved) return;
  const page = { isAtTable: !byId("table").hidden, hash: location.hash, pace: byId("pace").value };
  games.save(Object.assign(game, page, changes));
  // After a reload this tab goes on with its own game, whichever another tab has played since.
  if (history.state?.game !== games.id()) history.replaceState({ game: games.id() }, "");
}

function setRunning(value) {
  isRunning = value;
  byId("run").textContent = isRunning ? "Pause" : "Let it run";
}

function showTable(isShown) {
  byId("table").hidden = !isShown;
  byId("setup").hidden = isShown;
  byId("resume").hidden = !game;
  save();
  if (!isShown) showEarlier();
  schedule();
  scrollTo(0, 0);
  const start = isShown ? byId("board") : document.querySelector("[name=game]:checked");
  start.focus({ preventScroll: true });
}

function startGame(setup, first, isAtTable) {
  game = { setup, seen: -1 };
  byId("playing").textContent = `A game of ${setup.game}`;
  byId("rulebook").href = `../rules/${setup.game}.html`;
  showRulesLine(byId("rules-in-play"), setup.game, setup.rules, "This game's rules");
  byId("running").hidden = setup.game !== "camicia";
  setRunning(false);
  board.say("");
  view = null;
  showTable(isAtTable);
  receive(first);
}

async function deal(setup) {
  clearTimeout(timer);
  const first = await ask("deal", { setup });
  games.close();
  startGame(setup, first, true);
}

async function playAgain() {
  const { setup } = game;
  if (sheet && !sheet.winners.length) startGame(setup, await ask("next_game"), true);
  else await deal({ ...setup, seed: "" });
}

async function resumeGame({ setup, saved, series, seen, pace }, isAtTable) {
  clearTimeout(timer);
  byId("pace").value = pace;
  if (!byId("pace").value) byId("pace").selectedIndex = 1;
  try {
    startGame(setup, await ask("resume", { setup, saved, series, seen }), isAtTable);
  } catch {
    // If Python itself has failed, that is the thing to tell.
    await whenLoaded();
    games.close();
    game = view = null;
    showTable(false);
    byId("refusal").textContent = "The game that was kept could not be read. Deal a new one.";
  }
}

function reopenGame(id) {
  game = null;
  return resumeGame(games.open(id), true);
}

async function download() {
  const href = URL.createObjectURL(new Blob([await ask("record")], { type: "text/plain" }));
  make("a", { href, download: `${view.game}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

byId("setup").onsubmit = reportingErrors(() => deal(readSetup()));
byId("download").onclick = reportingErrors(download);
byId("review").onclick = reportingErrors(async () => openInReferee(await ask("record")));
byId("again").onclick = () => showTable(false);
byId("resume").onclick = () => showTable(true);
byId("finish").onclick = () => request("finish");
byId("pace").onchange = () => (save(), schedule());
byId("run").onclick = () => {
  setRunning(!isRunning);
  schedule();
};
addEventListener("hashchange", () => {
  preselectGame();
  showTable(false);
});

// The form is filled in at once, since it can be typed in while Python loads.
const stored = games.open(history.state?.game);
fillInSetup(stored?.setup);
showEarlier();
if (stored) await resumeGame(stored, stored.isAtTable && [stored.hash, ""].includes(location.hash));
await whenLoaded();
