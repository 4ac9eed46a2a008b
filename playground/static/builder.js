// Who did what, and where, by taps. A tap only writes into the record, and the verdict on that
// text says what there is to tap next.

import { pickCard } from "./card-picker.js";
import { byId, make } from "./dom.js";
import { ask, reportingErrors } from "./python.js";

const taps = byId("taps");
let page, options;
let selectedSeat = null;
// The line that is being tapped, with its blanks still in braces.
let partialLine = "";
// Each text that taps have replaced, with what replaced it.
let edits = [];

export function startBuilder(ofPage) {
  page = ofPage;
  byId("undo").onclick = oneAtATime(undo);
  byId("answer").onclick = oneAtATime(askForCards);
  byId("cancel-move").onclick = () => showPartialLine("");
  byId("builder").onclick = (event) => {
    if (taps.inert && event.target === event.currentTarget) reportingErrors(page.resume)();
  };
}

// The text has changed, so what is on offer may no longer fit it.
export function pauseBuilder() {
  taps.inert = true;
}

export function showBuilder(summary) {
  const names = (of) => of?.seats.map((seat) => seat.name).join();
  if (names(options) !== names(summary.builder_options) || !summary.builder_options.last_line) selectedSeat = summary.builder_options.due;
  options = summary.builder_options;
  const { seats, moves, question, last_line } = options;
  const isBlank = summary.outcome === "unfinished" && !last_line;
  byId("verdict-so-far").dataset.outcome = byId("verdict").dataset.outcome;
  byId("disputed-line").textContent = page.read().split("\n")[summary.line - 1] ?? last_line;
  byId("headline").textContent = isBlank ? "What happened first?" : headline(summary);
  byId("why").hidden = isBlank || Boolean(question);
  byId("undo").hidden = !last_line && edits.at(-1)?.after !== page.read();
  byId("answer").hidden = !question;
  byId("answer").textContent = question?.line ? "Pick the card" : "Give the hands";
  byId("composer").hidden = !Object.keys(moves).length;
  byId("who").replaceChildren(...seats.map(({ name }, seat) => key(name, () => choose(seat))));
  byId("what").replaceChildren(...Object.entries(moves).map(([label, line]) => key(label, oneAtATime(() => completeLine(line)))));
  byId("where").replaceChildren(...seats.map(row));
  choose(selectedSeat);
  showPartialLine("");
  taps.inert = false;
}

// The verdict on a missing card says where to type it, which is no help beside a picker.
function headline({ heading, latest, builder_options: { question } }) {
  if (!question) return latest || heading;
  return question.line ? "That depends on a card." : "Who won depends on the final hands.";
}

const key = (label, onclick, className = "") => make("button", { type: "button", onclick, className }, label);

// A second tap must not land while the first is being written, and the keyboard keeps its place.
let isTapping = false;
function oneAtATime(task) {
  return reportingErrors(async () => {
    if (isTapping) return;
    isTapping = true;
    try {
      await task();
    } finally {
      isTapping = false;
    }
    const next = partialLine ? "#where button" : "#composer:not([hidden]) [aria-pressed=true], #why:not([hidden])";
    [...taps.querySelectorAll(next)].at(partialLine ? 0 : -1)?.focus({ preventScroll: true });
  });
}

function row({ name, places }) {
  const place = ([label, isFull]) =>
    key(label, oneAtATime(() => completeLine(partialLine.replace("{place}", label))), isFull ? "" : "empty");
  return make("div", { className: "places" }, make("span", {}, name), ...Object.entries(places).map(place));
}

function choose(seat) {
  selectedSeat = seat;
  [...byId("who").children].forEach((button, at) => (button.ariaPressed = at === seat));
  showPartialLine(partialLine);
}

const withPlayerName = (line) => line.replace("{who}", () => options.seats[selectedSeat].name);

function showPartialLine(line) {
  partialLine = line;
  byId("placing").hidden = !line;
  byId("doing").hidden = Boolean(line);
  byId("partial-line").textContent = line && withPlayerName(line.replaceAll("{place}", "…"));
}

async function completeLine(line) {
  if (line.includes("{card}")) {
    const card = await pickCard({ title: `${withPlayerName(line.split(" {card}")[0])} which card?`, unknown: true });
    if (!card) return;
    line = line.replace("{card}", card);
  }
  if (line.includes("{place}")) return showPartialLine(line);
  const wanted = JSON.stringify(options.question);
  await edit("add_move", { move: withPlayerName(line) });
  // The final hands wait for a tap, since a last stick may be yet to come.
  if (options.question?.line && JSON.stringify(options.question) !== wanted) await askForCards();
}

// One line may depend on several cards, as a stick does on its own and on the discard.
async function askForCards() {
  const { question, seats } = options;
  const hands = await pickAll(question);
  if (!hands) return;
  if (!question.line) return edit("write_hands", { names: seats.map((seat) => seat.name), hands });
  await edit("write_cards", { number: question.line, cards: hands[0] });
  if (options.question?.line && JSON.stringify(options.question) !== JSON.stringify(question)) await askForCards();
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
