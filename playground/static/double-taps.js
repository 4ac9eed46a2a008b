// The second of two quick taps on one spot is dropped: it would do the thing twice, or press
// whatever the first has put there. It counts where both fall within the same data-repeats.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
let last = null;

function isSecondTap(tap) {
  const isQuick = tap.time - last.time < DOUBLE_TAP_MS;
  const isNear = Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PX;
  return isQuick && isNear && (tap.repeats === undefined || tap.repeats !== last.repeats);
}

addEventListener(
  "click",
  (event) => {
    const { target, detail, timeStamp: time, clientX: x, clientY: y } = event;
    // A key or a script aims at no spot, and a label passes its own click on to its field.
    if (!detail || (target === last?.field && time === last.time)) return;
    const tap = { time, x, y, repeats: target.closest("[data-repeats]")?.dataset.repeats, field: target.closest("label")?.control };
    if (!last || !isSecondTap(tap)) return void (last = tap);
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
