// Where cards went: an arrow that stays, and a card that slides along it once.

import { makeSvg } from "./board-dom.js";
import { CARD } from "./board-plan.js";

const SLIDE = { duration: 450, easing: "ease-in-out" };

// The paths of the latest step that had any come last, and are drawn over the fainter ones.
export function arrows(recentPaths, centres) {
  const steps = recentPaths.map((paths, n) => {
    const age = n === recentPaths.length - 1 ? "latest" : "earlier";
    const marks = drawable(paths, centres).map(([from, to]) => {
      const [start, end] = [centres.get(from), centres.get(to)];
      const d = from === to ? eye(end) : arrow(start, end);
      const strokes = ["edge", "line"].map((kind) => makeSvg("path", { class: kind, d }));
      return makeSvg("g", { class: "mark", "data-from": from, "data-to": to }, ...strokes);
    });
    return makeSvg("g", { class: age }, ...marks);
  });
  return makeSvg("g", { class: "marks", "aria-hidden": true }, ...steps);
}

// What slides is a blank, so that the card itself can be clicked where it has come to lie.
export function slide(svg, paths, centres) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [from, to] of drawable(paths, centres).filter(([from, to]) => from !== to)) {
    const corner = { x: -CARD.width / 2, y: -CARD.height / 2 };
    const card = makeSvg("rect", { class: "sliding", ...corner, ...CARD, rx: 5 });
    const [start, end] = [from, to].map((name) => centres.get(name));
    const at = ({ x, y }, opacity) => ({ transform: `translate(${x}px, ${y}px)`, opacity });
    svg.append(card);
    const keyframes = [at(start, 0.9), { ...at(end, 0.9), offset: 0.85 }, at(end, 0)];
    card.animate(keyframes, SLIDE).onfinish = () => card.remove();
  }
}

const drawable = (paths, centres) => paths.filter((ends) => ends.every((end) => centres.has(end)));

// It bows to its left, so that the two arrows of a switch lie apart.
function arrow(start, end) {
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const length = Math.hypot(dx, dy);
  const bow = Math.min(0.3, 36 / length);
  const bend = { x: start.x + dx / 2 + dy * bow, y: start.y + dy / 2 - dx * bow };
  const clearance = Math.min(22, length / 5);
  const [tail, tip] = [start, end].map((point) => towards(point, bend, clearance));
  const [left, right] = [0.5, -0.5].map((turn) => towards(tip, bend, 13, turn));
  const at = ({ x, y }) => `${x} ${y}`;
  return `M${at(tail)} Q${at(bend)} ${at(tip)} M${at(left)} L${at(tip)} L${at(right)}`;
}

function towards(point, other, distance, turn = 0) {
  const angle = Math.atan2(other.y - point.y, other.x - point.x) + turn;
  return { x: point.x + distance * Math.cos(angle), y: point.y + distance * Math.sin(angle) };
}

// It lies at the foot of a card that somebody saw.
function eye({ x, y }) {
  return `M${x - 11} ${y + 27} q11 -11 22 0 q-11 11 -22 0 Z m11 0 h0.1`;
}
