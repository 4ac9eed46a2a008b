// A click was aimed at the table as it stood a moment before. So for that moment, a target that
// has moved, has changed its meaning or has just been clicked takes no click. Nor, for longer,
// does one that comes to lie where a button was: a finger that is on its way there cannot stop.

import { isVerb } from "./board-dom.js";
import { STICK } from "./board-moves.js";

const SETTLE_MS = 500;
// A stick is a race, so it waits only for less than anyone needs to read the new discard.
const REACTION_MS = 250;
// Long enough to see a match, decide and reach for the button without another look at it.
const REACH_MS = 2500;
const SLACK_PX = 4;

export function createClickGuard(onSettled) {
  const [changed, moved, repeated, overtaken] = [new Map(), new Map(), new Map(), new Map()];
  const lastMeanings = new Map();
  let lastBoxes = new Map();
  // The places of the buttons that have lately gone, and until when a finger may be on its way to each.
  let vacated = [];
  let lastClicked = null;

  function block(targets, target, ms = SETTLE_MS) {
    const timer = setTimeout(() => {
      if (targets.get(target) !== timer) return;
      targets.delete(target);
      onSettled();
    }, ms);
    targets.set(target, timer);
  }

  // Players expect what their own move changes, unless it is under the pointer that made it.
  function noteMeanings(meanings, { isOwnMove, replacedCards }) {
    const now = performance.now();
    for (const [target, last] of lastMeanings) {
      const meaning = meanings.get(target);
      const hasChanged = meaning && meaning !== last.meaning && now < last.until;
      if (hasChanged && (!isOwnMove || target === lastClicked)) {
        block(changed, target, target === STICK ? REACTION_MS : SETTLE_MS);
      }
      if (!meaning) last.until = Math.min(last.until, now + SETTLE_MS);
    }
    for (const [target, meaning] of meanings) lastMeanings.set(target, { meaning, until: Infinity });
    if (!isOwnMove) for (const target of replacedCards) block(changed, target);
  }

  function notePositions(nodes) {
    const now = performance.now();
    const boxes = new Map(nodes.map((node) => [node.dataset.target, boxOf(node)]).filter(([, box]) => box.width));
    for (const [target, box] of lastBoxes) {
      if (box.isButton) vacated.push({ target, box, until: now + REACH_MS });
    }
    // Nobody is aiming at a board that is hidden.
    vacated = vacated.filter(({ target, until }) => boxes.size && !boxes.has(target) && until > now);
    for (const [target, box] of boxes) {
      const last = lastBoxes.get(target);
      if (last && !isApart(box, last)) continue;
      const gone = vacated.findLast((old) => overlap(box, old.box));
      if (gone) block(isVerb(gone.target) ? overtaken : moved, target, gone.until - now);
      else if (last || [...lastBoxes.values()].some((old) => overlap(box, old))) block(moved, target);
    }
    lastBoxes = boxes;
  }

  // Whether a click at this point of the page was meant for a move whose button has gone.
  function isLateAt(x, y) {
    const point = { x, y, width: 0, height: 0 };
    return vacated.some(({ target, box, until }) => isVerb(target) && performance.now() < until && overlap(point, box));
  }

  function noteClick(target) {
    repeated.clear();
    lastClicked = target;
    if (target) block(repeated, target);
  }

  // Why a target takes no click now, if it does not. A move that is begun is judged by the host,
  // as of the step at which it began, and a key is aimed at no position.
  function blockReason(target, { beginsMove, byPointer = true }) {
    if (repeated.has(target)) return "repeated";
    if (beginsMove && changed.has(target)) return "changed";
    if (byPointer && overtaken.has(target)) return "late";
    return byPointer && moved.has(target) ? "moved" : null;
  }

  const isSettling = () => changed.size + moved.size + repeated.size + overtaken.size > 0;
  return { noteMeanings, notePositions, noteClick, blockReason, isLateAt, isSettling };
}

// What the viewer scrolls has not moved, so a box is where it would lie with nothing scrolled.
function boxOf(node) {
  const { x, y, width, height } = (node.querySelector(".area") ?? node).getBoundingClientRect();
  const scrolled = scrollY + (node.closest(".picture")?.scrollTop ?? 0);
  return { x: x + scrollX + width / 2, y: y + scrolled + height / 2, width, height, isButton: node.matches("button") };
}

const isApart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) > SLACK_PX;
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
