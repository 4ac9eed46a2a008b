// An evening as the fields of a link. A game is written as "0-joker.A-red K.2", which is the caller
// and then each hand, or as "points-7-m1". An empty hand is "0", and "m" is a minus.

import { blankEntry, isValidEvening, newEvening, USUAL_MATCH } from "./evening.js";

const [NOBODY, POINTS] = ["none", "points"];
const OTHER_GAMES = ["cambiazo", "camicia"];

export function toFields({ names, rules, match, sheet, entry }) {
  const otherRules = OTHER_GAMES.filter((game) => Object.keys(rules[game]).length);
  return {
    players: names.join("\n"),
    game: writeHands(entry),
    asked: entry.isAsked ? "yes" : "no",
    sheet: sheet.map((game) => (game.points ? writePoints(game) : writeHands(game))).join("--"),
    ...(match ?? USUAL_MATCH),
    ...Object.fromEntries(otherRules.map((game) => [game, JSON.stringify(rules[game])])),
    // It comes last, so that no link that was cut short can be read.
    rules: JSON.stringify(rules.cambio),
  };
}

// Null if the link was cut short or changed on its way.
export function fromFields(fields) {
  try {
    const { players, game, asked, sheet, limit, games } = fields;
    const names = players.split("\n");
    const otherRules = OTHER_GAMES.map((it) => [it, JSON.parse(fields[it] ?? "{}")]);
    const rules = { cambio: JSON.parse(fields.rules), ...Object.fromEntries(otherRules) };
    const linked = {
      ...newEvening({ names, rules, match: games ? { games: readNumber(games) } : { limit: readNumber(limit) } }),
      sheet: sheet ? sheet.split("--").map((text) => (text.startsWith(POINTS) ? readPoints(text) : readHands(text))) : [],
      entry: { ...blankEntry(names), ...readHands(game), isAsked: asked === "yes" },
    };
    return isValidEvening(linked) ? linked : null;
  } catch {
    return null;
  }
}

function writeHands({ hands, caller }) {
  return [caller === null ? NOBODY : caller, ...hands.map((hand) => hand.join(".") || "0")].join("-");
}

function readHands(text) {
  const [who, ...written] = text.split("-");
  const hands = written.map((hand) => (hand === "0" ? [] : hand.split(".")));
  return who ? { hands, caller: who === NOBODY ? null : readNumber(who) } : { hands };
}

const writePoints = ({ points }) => [POINTS, ...points.map((it) => `${it}`.replace("-", "m"))].join("-");
const readPoints = (text) => ({ points: text.split("-").slice(1).map(readNumber) });
const readNumber = (text) => (/^m?\d+$/.test(text) ? Number(text.replace("m", "-")) : NaN);
