// A game against bots.

import { createBoard } from "./board.js";
import { byId, make, takeToReferee } from "./dom.js";
import { ask, reporting, whenLoaded } from "./python.js";
import { preselectGame, readSetup } from "./setup.js";

const FLIPS_PER_MOVE = 3;

let view = null;
let botsAreDue = false;
let isRunning = false;
let isMoving = false;
let timer;

const board = createBoard(byId("board"), { onAction: (action) => move("act", { action }) });

// One move is asked for at a time, so that a double click cannot spend the next choice as well.
const move = reporting(async (request, details) => {
  if (isMoving && request !== "finish") return;
  clearTimeout(timer);
  isMoving = true;
  try {
    show(await ask(request, details));
  } finally {
    isMoving = false;
  }
});

function show({ frames, bots_are_due, notice }) {
  frames.forEach(board.show);
  if (notice) board.say(notice);
  view = frames.at(-1)?.view ?? view;
  botsAreDue = bots_are_due;
  if (view.score && byId("running").contains(document.activeElement)) byId("board").focus();
  byId("running").hidden = view.game !== "camicia" || Boolean(view.score);
  byId("review").hidden = !view.score;
  schedule();
}

function schedule() {
  clearTimeout(timer);
  if (byId("table").hidden || view.score || !(botsAreDue || isRunning)) return;
  const pace = byId("pace").value / (view.game === "camicia" ? FLIPS_PER_MOVE : 1);
  timer = setTimeout(move, pace, "advance");
}

function setRunning(value) {
  isRunning = value;
  byId("run").textContent = isRunning ? "Pause" : "Let it run";
}

function showTable(isShown) {
  byId("table").hidden = !isShown;
  byId("setup").hidden = isShown;
  byId("resume").hidden = !view;
  schedule();
  // A phone has no room for both the page's header and the board's buttons.
  if (isShown && matchMedia("(max-width: 46rem)").matches) byId("table").scrollIntoView();
  else scrollTo(0, 0);
  const start = isShown ? byId("board") : document.querySelector("[name=game]:checked");
  start.focus({ preventScroll: true });
}

async function deal() {
  const setup = readSetup();
  const news = await ask("deal", setup);
  byId("playing").textContent = `A game of ${setup.game}`;
  byId("rulebook").href = `../rules/${setup.game}.html`;
  setRunning(false);
  show(news);
  showTable(true);
}

async function download() {
  const href = URL.createObjectURL(new Blob([await ask("record")], { type: "text/plain" }));
  make("a", { href, download: `${view.game}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

byId("setup").onsubmit = reporting(deal);
byId("download").onclick = reporting(download);
byId("review").onclick = reporting(async () => takeToReferee(await ask("record")));
byId("again").onclick = () => showTable(false);
byId("resume").onclick = () => showTable(true);
byId("finish").onclick = () => move("finish");
byId("pace").onchange = schedule;
byId("run").onclick = () => {
  setRunning(!isRunning);
  schedule();
};
addEventListener("hashchange", () => {
  preselectGame();
  showTable(false);
});

preselectGame();
await whenLoaded();
