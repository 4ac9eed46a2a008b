// The legal actions of a view, as sequences of things to click.

import { isVerb, letter } from "./board-dom.js";

const BUTTONS = {
  cambio: ["stick", "pass", "draw", "take", "play", "pick", "switch", "skip", "call", "cancel"],
  cambiazo: ["draw", "take", "declare", "skip", "cancel"],
  camicia: ["flip"],
};
const RACE_ENDERS = ["swapped", "played", "took", "picked"];

export const STICK = "verb:stick";
export const PICK = "verb:pick";
export const CANCEL = "verb:cancel";
// The buttons after which a click on a card means something else.
export const MODES = [STICK, PICK, "verb:switch"];

// Where several cards may be stuck, the race outlasts a stick.
export const endsRace = ({ events, race }) =>
  events.some(({ type }) => RACE_ENDERS.includes(type) || (type === "stuck" && !race));

// The viewer keeps a try, but it waits for another player's gift.
export const awaitsGift = ({ gift, race, player }) =>
  Boolean(gift && gift.player !== player && race?.seats.includes(player));

// Every button that the game may need is there from the start, so that none ever moves.
export function verbsOf({ game, player, rules }) {
  if (player === null) return [];
  if (game !== "cambio") return BUTTONS[game];
  const powers = Object.keys(rules).filter((name) => name.startsWith("power_"));
  const isNeeded = {
    stick: rules.sticks !== "none",
    pass: rules.sticks !== "none" || rules.late_call !== "never",
    take: rules.draw_from_discard,
    pick: rules.swap_sets !== "none",
    switch: powers.some((name) => rules[name].endsWith("switch")),
  };
  return BUTTONS.cambio.filter((verb) => isNeeded[verb] ?? true);
}

// Every way to make a legal action that begins with these clicks.
export function movesAfter({ game, legal_actions: actions }, begun) {
  const mayPeek = actions.some((action) => action.type === "peek");
  return actions
    .flatMap((action) => clickSequences(action, game, mayPeek).map((clicks) => ({ action, clicks })))
    .filter(({ clicks }) => begun.every((click, n) => clicks[n] === click));
}

// The clicks of a move in the making, once one more is taken in.
export function withClick(view, clicks, target) {
  const longer = [...clicks, target];
  if (movesAfter(view, longer).length) return longer;
  if (clicks.includes(target)) return isVerb(target) ? clicks : clicks.slice(0, clicks.indexOf(target));
  if (isVerb(target)) return movesAfter(view, [target]).length ? [target] : clicks;
  // Another card takes the place of the one that was chosen, but that never completes a move.
  const changed = [...clicks.slice(0, -1), target];
  const goesOn = movesAfter(view, changed).some((move) => move.clicks.length > changed.length);
  return goesOn && !isVerb(clicks.at(-1)) ? changed : clicks;
}

// For each thing that can begin a move, a text that changes whenever that move does.
export function meanings(view, race) {
  const purposes = {
    stick: race,
    pass: race,
    take: race,
    skip: [view.phase, Boolean(view.gift), Boolean(view.sabotage)],
  };
  const types = new Map();
  for (const { action, clicks } of movesAfter(view, [])) {
    types.set(clicks[0], (types.get(clicks[0]) ?? new Set()).add(action.type));
  }
  const meaning = (some) => [...some].map((type) => `${type} ${purposes[type]}`).join();
  return new Map([...types].map(([target, some]) => [target, meaning(some)]));
}

function clickSequences(action, game, mayPeek) {
  const [verb, place, card] = [`verb:${action.type}`, `place:${action.place}`, `card:${action.card}`];
  switch (action.type) {
    case "draw":
      return [[verb], ["pile:draw pile"]];
    case "take":
    case "play":
      return [[verb], ["pile:discards"]];
    case "flip":
      return [[verb], [`pile:hand ${letter(action.player)}`]];
    case "stick":
      return [[verb, place]];
    case "pick":
      // In Cambio a bare click on the card swaps it.
      return [game === "cambio" ? [verb, place] : [place]];
    case "switch": {
      const pair = [`place:${action.own}`, `place:${action.other}`];
      const pairs = [pair, [...pair].reverse()];
      return [...pairs.map((two) => [verb, ...two]), ...(mayPeek ? [] : pairs)];
    }
    case "exchange":
      return [[card, place]];
    case "discard":
      return [[card, "pile:discards"]];
    case "arrange":
      return [action.places.map((place) => `place:${place}`)];
    default:
      return [[action.place ? place : verb]];
  }
}
