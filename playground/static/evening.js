// The table's names, house rules and match: one value, which every page and every tab shares.
//
// { names, rules: { GAME: {…} }, match: { limit } | { games } | null, sheet, entry, correction, undo, redo }
// A game on the sheet is { hands, caller } or { points }. An entry is a game that is being entered.
// Its caller is a seat, null for nobody, or missing until it is marked.

import { areValidRules, changesFrom, GAMES } from "./house-rules.js";
import { savedItems } from "./storage.js";

export const [FEWEST, MOST] = GAMES.cambio.seats;
export const LONGEST_NAME = 30;
export const MOST_POINTS = 100_000;
export const USUAL_MATCH = { limit: 100 };
const MOST_UNDONE = 50;
const CARD = /^(?:[2-9AJQ]|10|joker|(?:red|black) K)$/;

export const evenings = savedItems("evening", { isValid: isValidEvening });
export let evening = evenings.open() ?? newEvening();
const listeners = [];

export function blankEntry(names, isByPoints = false) {
  return { hands: names.map(() => []), points: names.map(() => ""), isByPoints, isAsked: false };
}

export function newEvening({ names = ["", ""], rules = {}, match = null } = {}) {
  const allRules = Object.fromEntries(Object.keys(GAMES).map((game) => [game, rules[game] ?? {}]));
  return { names, rules: allRules, match, sheet: [], entry: blankEntry(names), correction: null, undo: [], redo: [] };
}

export const hasCards = (entry) => entry.hands.some((hand) => hand.length);
export const isBegun = (entry) => hasCards(entry) || entry.points.some(Boolean);
export const isSeated = ({ names }) => names.some(Boolean) || names.length > FEWEST;
// With games on the sheet, other names or rules would change its totals.
export const isUnderWay = () => evening.sheet.length > 0 || isBegun(evening.entry);

export function isValidEvening({ names, rules, match, sheet, entry, correction }) {
  const forEachSeat = (values, isValid) => values.length === names.length && values.every(isValid);
  const hasHands = ({ hands, caller }) =>
    forEachSeat(hands, (hand) => hand.every((card) => CARD.test(card))) &&
    ((caller ?? null) === null || names.some((_, seat) => seat === caller));
  const isGame = (game) =>
    game.points
      ? forEachSeat(game.points, (points) => Number.isInteger(points) && Math.abs(points) <= MOST_POINTS)
      : hasHands(game) && game.caller !== undefined;
  const isEntry = (it) => hasHands(it) && forEachSeat(it.points, (points) => typeof points === "string");
  const length = match ? (match.limit ?? match.games) : 1;
  return (
    names.length >= FEWEST &&
    names.length <= MOST &&
    names.every((name) => name.length <= LONGEST_NAME) &&
    Object.keys(GAMES).every((game) => areValidRules(game, rules[game])) &&
    Number.isInteger(length) &&
    length >= 1 &&
    length <= MOST_POINTS &&
    sheet.every(isGame) &&
    isEntry(entry) &&
    (!correction || (correction.index in sheet && isEntry(correction.entry)))
  );
}

// Call a listener whenever another tab has changed the evening.
export const onChangeElsewhere = (listener) => listeners.push(listener);

function catchUp() {
  if (!evenings.isBehind()) return false;
  evening = evenings.open() ?? newEvening();
  for (const listener of listeners) listener();
  return true;
}

// A tab that a phone has frozen hears nothing until it is shown again.
for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, catchUp);

// Tell whether the change was made. One that was chosen on a sheet that another tab has since
// changed is not, and the page shows that tab's instead. With a label, it can be undone.
export function changeEvening(parts, label) {
  if (catchUp()) return false;
  const history = label ? { undo: [...evening.undo, undoing(parts, label)].slice(-MOST_UNDONE), redo: [] } : {};
  evening = { ...evening, ...parts, ...history };
  evenings.save(evening);
  return true;
}

function undoing(parts, label) {
  return { label, parts: Object.fromEntries(Object.keys(parts).map((key) => [key, evening[key]])) };
}

export const undo = () => takeStep("undo", "redo");
export const redo = () => takeStep("redo", "undo");

function takeStep(from, to) {
  const { label, parts } = evening[from].at(-1);
  const history = { [from]: evening[from].slice(0, -1), [to]: [...evening[to], undoing(parts, label)] };
  return changeEvening({ ...parts, ...history, correction: null }) && label;
}

export function setRules(game, rules) {
  return changeEvening({ rules: { ...evening.rules, [game]: changesFrom("defaults", game, rules) } }, "the change of rules");
}

// The earlier steps are of other seats, so they can no longer be undone.
export function setSeats(names, entry = blankEntry(names, evening.entry.isByPoints)) {
  return changeEvening({ names, entry, undo: [], redo: [] });
}

// The present evening is put aside.
export function beginEvening(next) {
  evenings.close();
  evenings.save((evening = next));
}

export function reopenEvening(id) {
  evenings.save((evening = evenings.open(id) ?? newEvening()));
}
