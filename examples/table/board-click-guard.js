// A click was aimed at the table as it stood a moment before. So for that moment, a target that
// has moved, has changed its meaning or has just been clicked takes no click.

import { STICK } from "./board-moves.js";

const SETTLE_MS = 500;
// A stick is a race, so it waits only for less than anyone needs to read the new discard.
const REACTION_MS = 250;
const SLACK_PX = 4;

export function createClickGuard(onSettled) {
  const [changed, moved, repeated] = [new Map(), new Map(), new Map()];
  const lastMeanings = new Map();
  let lastBoxes = new Map();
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
    const boxes = new Map(nodes.map((node) => [node.dataset.target, boxOf(node)]));
    for (const [target, box] of boxes) {
      const last = lastBoxes.get(target);
      if (!box.width) boxes.delete(target);
      else if (last ? isApart(box, last) : [...lastBoxes.values()].some((old) => overlap(box, old))) {
        block(moved, target);
      }
    }
    lastBoxes = boxes;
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
    return byPointer && moved.has(target) ? "moved" : null;
  }

  const isSettling = () => changed.size + moved.size + repeated.size > 0;
  return { noteMeanings, notePositions, noteClick, blockReason, isSettling };
}

function boxOf(node) {
  const { x, y, width, height } = (node.querySelector(".area") ?? node).getBoundingClientRect();
  return { x: x + scrollX + width / 2, y: y + scrollY + height / 2, width, height };
}

const isApart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) > SLACK_PX;
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
