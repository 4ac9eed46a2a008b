// Who did what, and where, by taps. A tap only writes into the record, and the verdict on that
// text says what there is to tap next.

import { pickCard } from "./card-picker.js";
import { byId, make } from "./dom.js";
import { ask, reporting } from "./python.js";

const taps = byId("taps");
let page, prompts;
let who = null;
// The line that is being tapped, with its blanks still in braces.
let halfLine = "";
// Each text that taps have replaced, with what replaced it.
let edits = [];

export function startBuilder(ofPage) {
  page = ofPage;
  byId("undo").onclick = tapping(undo);
  byId("answer").onclick = tapping(answer);
  byId("never-mind").onclick = () => showHalfLine("");
  byId("builder").onclick = (event) => {
    if (taps.inert && event.target === event.currentTarget) reporting(page.resume)();
  };
}

// The text has changed, so what is on offer may no longer fit it.
export function pauseBuilder() {
  taps.inert = true;
}

export function showBuilder(ruling) {
  const names = (of) => of?.seats.map((seat) => seat.name).join();
  if (names(prompts) !== names(ruling.prompts) || !ruling.prompts.last_line) who = ruling.prompts.due;
  prompts = ruling.prompts;
  const { seats, moves, question, last_line } = prompts;
  const isBlank = ruling.outcome === "unfinished" && !last_line;
  byId("so-far").dataset.outcome = byId("verdict").dataset.outcome;
  byId("at-issue").textContent = page.read().split("\n")[ruling.line - 1] ?? last_line;
  byId("gist").textContent = isBlank ? "What happened first?" : gist(ruling);
  byId("why").hidden = isBlank || Boolean(question);
  byId("undo").hidden = !last_line && edits.at(-1)?.after !== page.read();
  byId("answer").hidden = !question;
  byId("answer").textContent = question?.line ? "Pick the card" : "Give the hands";
  byId("composer").hidden = !Object.keys(moves).length;
  byId("who").replaceChildren(...seats.map(({ name }, seat) => key(name, () => choose(seat))));
  byId("what").replaceChildren(...Object.entries(moves).map(([label, line]) => key(label, tapping(() => goOn(line)))));
  byId("where").replaceChildren(...seats.map(row));
  choose(who);
  showHalfLine("");
  taps.inert = false;
}

// The verdict on a missing card says where to type it, which is no help beside a picker.
function gist({ heading, latest, prompts: { question } }) {
  if (!question) return latest || heading;
  return question.line ? "That depends on a card." : "Who won depends on the final hands.";
}

const key = (label, onclick, className = "") => make("button", { type: "button", onclick, className }, label);

// A second tap must not land while the first is being written, and the keyboard keeps its place.
let isTapping = false;
function tapping(task) {
  return reporting(async () => {
    if (isTapping) return;
    isTapping = true;
    try {
      await task();
    } finally {
      isTapping = false;
    }
    const next = halfLine ? "#where button" : "#composer:not([hidden]) [aria-pressed=true], #why:not([hidden])";
    [...taps.querySelectorAll(next)].at(halfLine ? 0 : -1)?.focus({ preventScroll: true });
  });
}

function row({ name, places }) {
  const place = ([label, isFull]) =>
    key(label, tapping(() => goOn(halfLine.replace("{place}", label))), isFull ? "" : "empty");
  return make("div", { className: "places" }, make("span", {}, name), ...Object.entries(places).map(place));
}

function choose(seat) {
  who = seat;
  [...byId("who").children].forEach((button, at) => (button.ariaPressed = at === seat));
  showHalfLine(halfLine);
}

const named = (line) => line.replace("{who}", () => prompts.seats[who].name);

function showHalfLine(line) {
  halfLine = line;
  byId("placing").hidden = !line;
  byId("doing").hidden = Boolean(line);
  byId("half-line").textContent = line && named(line.replaceAll("{place}", "…"));
}

async function goOn(line) {
  if (line.includes("{card}")) {
    const card = await pickCard({ title: `${named(line.split(" {card}")[0])} which card?`, unknown: true });
    if (!card) return;
    line = line.replace("{card}", card);
  }
  if (line.includes("{place}")) return showHalfLine(line);
  const wanted = JSON.stringify(prompts.question);
  await edit("add_move", { move: named(line) });
  // The final hands wait for a tap, since a last stick may be yet to come.
  if (prompts.question?.line && JSON.stringify(prompts.question) !== wanted) await answer();
}

// One line may depend on several cards, as a stick does on its own and on the discard.
async function answer() {
  const { question, seats } = prompts;
  const hands = await pickAll(question);
  if (!hands) return;
  if (!question.line) return edit("write_hands", { names: seats.map((seat) => seat.name), hands });
  await edit("write_cards", { number: question.line, cards: hands[0] });
  if (prompts.question?.line && prompts.question.line !== question.line) await answer();
}

async function pickAll({ titles, detail, king_detail }) {
  const hands = [];
  for (const group of titles) {
    hands.push([]);
    for (const title of group) {
      const card = await pickCard({ title, detail: (rank) => (rank === "K" ? king_detail : detail), unknown: true });
      if (!card) return null;
      hands.at(-1).push(card);
    }
  }
  return hands.flat().every((card) => card === "??") ? null : hands;
}

async function edit(name, given) {
  const before = page.read();
  const after = await ask("write", { edit: name, given: { text: before, ...given } });
  if (before !== page.read()) return;
  edits.push({ before, after });
  await page.write(after);
}

// A picked card is taken back by itself, since it may have gone on an earlier line.
async function undo() {
  const text = page.read();
  if (edits.at(-1)?.after !== text) edits = [];
  await page.write(edits.pop()?.before ?? (await ask("write", { edit: "undo", given: { text } })));
}
