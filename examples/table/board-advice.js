// What the viewer can do now, in words. They must fit in four lines on a phone.

import { movesAfter } from "./board-moves.js";

export function advise({ view, drawn }, clicks, status) {
  if (view.player === null) return `You are watching. ${status}`;
  const can = new Set(movesAfter(view, clicks).map((move) => move.action.type));
  if (!can.size) return `Wait for the others. ${status}`;
  if (clicks.length) return `${adviseNextClick(view, clicks, can)} Cancel (Esc) goes back.`;
  const turn = Number.isInteger(view.caller) ? "After the call, this is your last turn" : "Your turn";
  const worth = drawn ? ` (${drawn.points})` : "";
  const advice = {
    draw: `${turn}: click the draw pile.`,
    take: "Or click the discards to take the top one.",
    swap: `You hold ${view.drawn}${worth}. Click a card of yours to swap it in.`,
    play: drawn?.power ? `Or Play it to ${drawn.power}.` : "Or Play it: it has no power.",
    peek: "Click a ringed card to peek at it.",
    switch: can.has("peek")
      ? "Or press Switch to trade two cards without looking."
      : "Click one of your cards and one of another player's to switch them.",
    give: `Click one of your cards to give it into ${view.gift?.to}.`,
    look: "Click a card of your row to look at it.",
    discard: `Click a card of your hand to ${can.has("exchange") ? "exchange or " : ""}discard it.`,
    declare: "Declare if your row is a group.",
    pick: "Sabotage: click the opponent's cards that you want to move.",
    arrange: `To put them back, click the picked card that goes to ${view.sabotage?.picked[0]}.`,
    flip: "Your turn: click your hand to flip a card.",
    call: "Call if you think that your total is the lowest.",
    skip: can.has("pick") || can.has("arrange") ? "Skip moves nothing." : "Or Skip.",
    stick: `To match the ${view.race?.rank}, press Stick (S), then a card.`,
    pass: can.has("stick") ? "Or Pass." : "Pass if you will not.",
  };
  const verbs = Object.keys(advice).filter((verb) => can.has(verb));
  return verbs.map((verb) => advice[verb]).join(" ");
}

function adviseNextClick(view, clicks, can) {
  const last = clicks.at(-1).split(":")[1];
  if (can.has("stick")) return `Click a card that matches the ${view.race.rank}. A miss is penalised.`;
  if (can.has("arrange")) return `Now the card that goes to ${view.sabotage.picked[clicks.length]}.`;
  if (can.has("switch")) {
    return last === "switch" ? "Click the first card." : `Click the card to switch with ${last}.`;
  }
  const exchange = can.has("exchange") ? ", or a card of your row to exchange them" : "";
  return `Click the discards to discard ${last}${exchange}.`;
}
