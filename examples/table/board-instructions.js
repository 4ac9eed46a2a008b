// What the viewer can do now, in words. They must fit in four lines on a phone.

import { awaitsGift, movesAfter } from "./board-moves.js";

const SWITCHES = {
  own_and_other: "one of your cards and one of another player's",
  two_players: "cards of two different players",
  any_two: "any two cards",
};

export function instructions({ view, drawn }, clicks, status) {
  if (view.player === null) return `You are watching. ${status}`;
  const can = new Set(movesAfter(view, clicks).map((move) => move.action.type));
  if (awaitsGift(view)) return `You may still stick, once the gift is settled. ${status}`;
  if (!can.size) return `Wait for the others. ${status}`;
  if (clicks.length) return `${nextClickInstruction(view, clicks, can)} Cancel (Esc) goes back.`;
  if (view.picked?.length) return finishSetInstruction(view, can);
  const turn = Number.isInteger(view.caller) ? "After the call, this is your last turn" : "Your turn";
  const worth = drawn ? ` (${drawn.points})` : "";
  const { rules } = view;
  const isToBegin = view.game === "cambio" && view.phase === "draw" && view.turn === view.player;
  const cannotDraw = isToBegin && !view.gift && !can.has("draw");
  const highest = Number.isInteger(rules.call_at_most) ? `, and at most ${rules.call_at_most}` : "";
  const byVerb = {
    draw: `${turn}: click the draw pile.`,
    take: "Or click the discards to take the top one.",
    swap: `You hold ${view.drawn}${worth}. Click a card of yours to swap it in${rules.swap_power ? " and use the old card's power" : ""}.`,
    play: drawn?.power ? `Or Play it to ${drawn.power}.` : "Or Play it: it has no power.",
    peek: peekInstruction(view),
    switch: switchInstruction(view, can),
    give: `${can.has("skip") ? "Click" : "You must give: click"} one of your cards to give it into ${view.gift?.to}.`,
    look: "Click a card of your row to look at it.",
    discard: `Click a card of your hand to ${can.has("exchange") ? "exchange or " : ""}discard it.`,
    declare: "Declare if your row is a group.",
    pick: view.game === "cambio" ? "For a set, press Pick." : "Sabotage: click the opponent's cards that you want to move.",
    arrange: `To put them back, click the picked card that goes to ${view.sabotage?.picked[0]}.`,
    flip: "Your turn: click your hand to flip a card.",
    call:
      cannotDraw && !can.has("skip")
        ? "You have no cards, so you must Call."
        : `Call if you think that your total is the lowest${highest}.`,
    skip: skipInstruction(can, cannotDraw),
    stick: `To match the ${view.race?.rank}, press Stick (S), then ${stickable(rules)}.`,
    pass: can.has("stick") ? "Or Pass." : "Pass if you will not.",
  };
  const verbs = Object.keys(byVerb).filter((verb) => can.has(verb));
  return verbs.map((verb) => byVerb[verb]).join(" ");
}

const stickable = (rules) => (rules.stick_others ? "a card" : "a card of yours");

function finishSetInstruction({ picked }, can) {
  const more = can.has("pick") ? " For a larger set, first press Pick and click another." : "";
  return `You have picked ${picked.join(", ")}. Click the last card of the set to turn them all up.${more}`;
}

function peekInstruction({ power, peeked }) {
  if (power === "seen_switch") {
    return peeked.length
      ? `Peek at a second ringed card. You may then switch it with ${peeked[0]}.`
      : "Click two ringed cards to peek at them. You may then switch those two.";
  }
  if (power !== "peek_two_and_switch") return "Click a ringed card to peek at it.";
  return peeked.length ? "Click a second card to peek at it." : "Click two cards to peek at them.";
}

function switchInstruction({ power, peeked, rules }, can) {
  if (can.has("peek")) return `Or press Switch to trade two cards ${peeked.length ? "now" : "without looking"}.`;
  if (power === "seen_switch") return `Click ${peeked.join(" and ")} to switch them.`;
  return `Click ${SWITCHES[rules.switch_between]} to switch them.`;
}

function skipInstruction(can, cannotDraw) {
  if (cannotDraw) return "There is no card to draw, so you may Skip.";
  if (can.has("pick") || can.has("arrange")) return "Skip moves nothing.";
  const isAlone = [...can].every((verb) => ["skip", "stick", "pass"].includes(verb));
  return isAlone ? "Skip to go on." : "Or Skip.";
}

function nextClickInstruction(view, clicks, can) {
  const last = clicks.at(-1).split(":")[1];
  if (can.has("stick")) {
    const price = view.rules.penalty_cards ? " A miss is penalised." : "";
    return `Click ${stickable(view.rules)} that matches the ${view.race.rank}.${price}`;
  }
  if (can.has("pick")) {
    return view.picked.length
      ? "Click another card of the set, but not its last."
      : "Click the first of two to four equal cards of yours. You must then finish the set.";
  }
  if (can.has("arrange")) return `Now the card that goes to ${view.sabotage.picked[clicks.length]}.`;
  if (can.has("switch")) {
    return last === "switch" ? "Click the first card to switch." : `Click the card to switch with ${last}.`;
  }
  const exchange = can.has("exchange") ? ", or a card of your row to exchange them" : "";
  return `Click the discards to discard ${last}${exchange}.`;
}
