// The cards in each hand over a game of Camicia: A's from the floor, B's from the ceiling, and the
// pile between them. It brings its own styles.

import { make } from "./dom.js";

const [WIDTH, HEIGHT] = [340, 196];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, 308, 24, 160];

document.head.append(make("link", { rel: "stylesheet", href: new URL("hand-sizes-plot.css", import.meta.url) }));

const count = (number) => number.toLocaleString("en");

function draw(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const label = (x, y, anchor, text) => draw("text", { x, y, "text-anchor": anchor }, text);

export function handSizesPlot({ hand_sizes: handSizes, cards, cycle_from: cycleFrom }) {
  const [last] = handSizes.at(-1);
  const total = handSizes[0][1] + handSizes[0][2];
  const hasCycle = cycleFrom !== null && last === cards;
  // A second round of the cycle, in paler ink, shows that it is the first over again.
  const round = hasCycle ? handSizes.filter(([flipped]) => flipped >= cycleFrom) : [];
  const again = round.map(([flipped, ...held]) => [flipped + cards - cycleFrom, ...held]);
  const end = again.at(-1)?.[0] ?? last;
  const x = (flipped) => LEFT + ((RIGHT - LEFT) * flipped) / end;
  const y = (held) => BOTTOM - ((BOTTOM - TOP) * held) / total;

  const caption = [
    last < cards ? `Only the first ${count(last)} of ${count(cards)} cards are drawn.` : "",
    hasCycle ? `The cycle runs from ${count(cycleFrom)} to ${count(cards)} cards, and then repeats.` : "",
    "The gap between the hands is the pile.",
  ].join(" ").trim();
  const plot = draw(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary(handSizes) },
    draw("g", {}, ...hands(handSizes, x, y, total)),
    ...(hasCycle ? [draw("g", { class: "again" }, ...hands(again, x, y, total))] : []),
    ...axes(end, x, y, total),
    ...(hasCycle ? [cycleMark(x(cycleFrom), x(cards))] : []),
  );
  const key = ["A", "B"].map((seat) => make("span", { className: `key ${seat.toLowerCase()}` }, `${seat}'s hand`));
  return make("figure", { className: "hand-sizes" }, plot, make("figcaption", { className: "help" }, ...key, make("div", {}, caption)));
}

function summary(handSizes) {
  const change = (seat) => `from ${handSizes[0][seat]} to ${handSizes.at(-1)[seat]}`;
  return `A's hand goes ${change(1)} cards, and B's ${change(2)}.`;
}

function hands(samples, x, y, total) {
  const area = (seat, base, edge) => {
    const points = samples.map((sample) => [x(sample[0]), y(edge(sample))]);
    const corners = [samples.at(-1), samples[0]].map(([flipped]) => [x(flipped), y(base)]);
    return draw("polygon", { class: seat, points: [...points, ...corners].join(" ") });
  };
  return [area("a", 0, ([, a]) => a), area("b", total, ([, , b]) => total - b)];
}

// A's cards are counted up the left side, and B's down the right.
function axes(end, x, y, total) {
  const levels = [0, Math.floor(total / 2), total];
  const steps = [1, 10, 100, 1000, 10000].flatMap((unit) => [unit, 2 * unit, 5 * unit]);
  const step = steps.find((it) => end / it <= 5);
  const ticks = Array.from({ length: Math.floor(end / step) + 1 }, (_, n) => n * step);
  const marks = ticks.map((flipped) => `M${x(flipped)} ${BOTTOM}v4`).join("");
  return [
    draw("path", { class: "axis", d: `M${LEFT} ${TOP}H${RIGHT}V${BOTTOM}H${LEFT}ZM${LEFT} ${y(levels[1])}H${RIGHT}${marks}` }),
    label(LEFT - 5, TOP - 12, "end", "A"),
    label(RIGHT + 5, TOP - 12, "start", "B"),
    ...levels.map((held) => label(LEFT - 5, y(held) + 4, "end", held)),
    ...levels.map((held) => label(RIGHT + 5, y(held) + 4, "start", total - held)),
    ...ticks.map((flipped) => label(x(flipped), BOTTOM + 17, "middle", count(flipped))),
    label(WIDTH / 2, HEIGHT - 4, "middle", "Cards flipped"),
  ];
}

function cycleMark(from, to) {
  const bracket = draw("path", { d: `M${from} ${BOTTOM}V${TOP - 6}H${to}V${BOTTOM}` });
  const middle = Math.min((from + to) / 2, RIGHT - 30);
  return draw("g", { class: "cycle" }, bracket, label(middle, TOP - 11, "middle", "The cycle"));
}
