// Lays the cards of the library's picture out afresh, to fill a box. The library centres what there
// is, so one penalty card would shift the whole table. Here each seat keeps a mat of its own.

import { letter, setAll, makeSvg } from "./board-dom.js";

export const CARD = { width: 48, height: 68 };
const [COLUMN, LINE, PLATE, PAD, GAP, RIM] = [53, 73, 26, 5, 6, 12];
const [PILE_WIDTH, PILE_HEIGHT] = [112, 94];
const [SMALLEST_SCALE, LARGEST_SCALE] = [0.5, 1.7];
// The columns and lines of cards that a mat has room for, and the columns that are centred on it.
function roomFor({ game, rules }) {
  if (game === "cambiazo") return { columns: 5, lines: 2 };
  if (game === "camicia") return { columns: 3, lines: 1.3 };
  const dealt = Math.ceil(rules.hand_size / 2);
  return { columns: Math.max(3, dealt + 1), lines: 2, centred: dealt };
}
// The grid on which the library draws a row.
const DRAWN_GRID = { column: 56, line: 88 };

// Gives the new picture, and the centre of each place, pile and hand in it.
export function layOut(source, view, box) {
  const { scale, width, height, mats, middle } = planLayout(view, box);
  const centres = new Map();
  const svg = makeSvg("svg", {
    viewBox: `0 0 ${width} ${height}`,
    width: width * scale,
    height: height * scale,
    role: "group",
    "aria-label": source.querySelector("title").textContent,
    "text-anchor": "middle",
  });
  const cloth = { x: 3, y: 3, width: width - 6, height: height - 6, rx: 20 };
  svg.append(source.querySelector("desc"), makeSvg("rect", { class: "cloth", ...cloth }));

  const seat = (mat) => {
    const drawn = source.querySelector(`[data-seat="${letter(mat.seat)}"]`);
    return layOutSeat(drawn, mat, view, centres);
  };
  svg.append(...mats.filter((mat) => mat.y < middle).map(seat));
  const piles = [...source.querySelectorAll("[data-pile]")].filter((it) => !it.closest("[data-seat]"));
  piles.forEach((pile, n) => {
    const x = width / 2 + (n - (piles.length - 1) / 2) * PILE_WIDTH;
    const y = middle - PILE_HEIGHT / 2 + 4;
    centres.set(`pile:${pile.dataset.pile}`, layOutPile(pile, x, y));
    label(pile, `pile:${pile.dataset.pile}`, pileName(pile, view));
    svg.append(pile);
  });
  svg.append(...mats.filter((mat) => mat.y > middle).map(seat));
  return { svg, centres };
}

// Where the game stands, as the library's picture tells it.
export function statusIn(source) {
  const texts = [...source.querySelectorAll("text")];
  const loose = texts.filter((text) => !text.closest("[data-seat], [data-pile]"));
  return loose.map((text) => text.textContent).join(" ");
}

// Seats go clockwise, with the viewer at the bottom, in as many rows as make the cards largest.
function planLayout(view, box) {
  const { players, player } = view;
  const room = roomFor(view);
  const least = { width: room.columns * COLUMN + PAD, height: PLATE + room.lines * LINE + PAD };
  const nearCount = Math.floor(players / 2);
  const first = (player ?? 0) - Math.floor(nearCount / 2) + players;
  const seats = Array.from({ length: players }, (_, n) => (first + n) % players);
  const [near, far] = [seats.slice(0, nearCount).reverse(), seats.slice(nearCount)];
  const options = far.map((_, n) => {
    const sides = [inRows(far, n + 1), inRows(near, n + 1)];
    const width = Math.max((n + 1) * (least.width + GAP) - GAP, 3 * PILE_WIDTH) + 2 * RIM;
    const height = sides.flat().length * (least.height + GAP) + PILE_HEIGHT + 2 * RIM;
    const fitted = Math.min(box.width / width, box.height / height, LARGEST_SCALE);
    return { sides, across: n + 1, needs: { width, height }, fitted };
  });
  const best = options.reduce((one, other) => (other.fitted >= one.fitted ? other : one));
  const scale = Math.max(best.fitted, SMALLEST_SCALE);
  const [width, height] = ["width", "height"].map((it) => Math.max(box[it] / scale, best.needs[it]));

  const matWidth = Math.min((width - 2 * RIM + GAP) / best.across - GAP, 6 * COLUMN + PAD);
  const slack = (height - best.needs.height) / 4;
  const pitch = least.height + GAP;
  const middle = RIM + 2 * slack + best.sides[0].length * pitch + PILE_HEIGHT / 2;
  const tops = [RIM + slack, middle + PILE_HEIGHT / 2 + slack + GAP];
  const mats = best.sides.flatMap((rows, side) =>
    rows.flatMap((row, down) =>
      row.map((seat, n) => ({
        seat,
        x: (width + GAP) / 2 + (n - row.length / 2) * (matWidth + GAP),
        y: tops[side] + down * pitch,
        width: matWidth,
        height: least.height,
      })),
    ),
  );
  return { scale, width, height, mats, middle };
}

function inRows(seats, across) {
  const length = Math.ceil(seats.length / across);
  return Array.from({ length }, (_, n) => seats.slice(n * across, (n + 1) * across));
}

function layOutSeat(drawn, mat, view, centres) {
  const { seat, ...box } = mat;
  const isHighlighted = (view.score?.winners ?? view.waiting_for).includes(seat);
  const kinds = ["seat", isHighlighted && "lit", seat === view.player && "own"].filter(Boolean);
  const group = makeSvg("g", { class: kinds.join(" "), "data-seat": letter(seat) });
  group.append(makeSvg("rect", { class: "mat", ...box, rx: 10 }), ...namePlate(drawn, mat));
  group.append(...layOutRow([...drawn.querySelectorAll("[data-place]")], mat, view, centres));
  const hand = `hand:${letter(seat)}`;
  const stack = drawn.querySelector("[data-pile]");
  if (stack) {
    centres.set(hand, layOutPile(stack, mat.x + mat.width / 2, mat.y + PLATE + PAD));
    label(stack, `pile:hand ${letter(seat)}`, `${letter(seat)}'s ${stack.textContent}`);
    group.append(stack);
  } else if (view.hands) {
    const cards = [...(drawn.querySelector('[transform^="scale"]')?.children ?? [])];
    const centre = { x: mat.x + mat.width / 2, y: mat.y + PLATE + PAD + LINE + CARD.height / 2 };
    // An arrow ends at the word, since it should point at no one card of a hand.
    centres.set(hand, { x: centre.x - 2 * COLUMN, y: centre.y });
    group.append(...layOutHand(cards, centre));
  }
  return group;
}

function namePlate(drawn, { x, y, width }) {
  const [name, notes] = [...drawn.firstChild.querySelectorAll("text")].map((it) => it.textContent);
  const words = [makeSvg("tspan", { "font-weight": "bold" }, name), notes ? ` · ${notes}` : ""];
  const length = name.length + words[1].length;
  const size = Math.min(16, (width - 2 * PAD) / (0.58 * length));
  return [
    makeSvg("rect", { class: "plate", x, y, width, height: PLATE - 2, rx: 10 }),
    makeSvg("text", { class: "name", x: x + width / 2, y: y + 17, "font-size": size }, ...words),
  ];
}

// Only a row that outgrows its mat is ever moved: it shrinks to fit.
function layOutRow(places, mat, view, centres) {
  const cells = places.map((place) => {
    const [x, y] = place.getAttribute("transform").match(/[\d.]+/g);
    return [Math.floor(x / DRAWN_GRID.column), Math.floor(y / DRAWN_GRID.line)];
  });
  const [columns, lines] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
  const room = roomFor(view);
  const inner = mat.width - PAD;
  const scale = Math.min(1, inner / (columns * COLUMN), room.lines / lines);
  const centred = (inner - (room.centred ?? columns) * COLUMN) / 2;
  const kept = Math.max(columns * scale, room.centred ? room.columns : 0);
  const indent = Math.min(centred, inner - kept * COLUMN);
  places.forEach((node, slot) => {
    const x = mat.x + PAD + indent + cells[slot][0] * COLUMN * scale;
    const y = mat.y + PLATE + PAD / 2 + cells[slot][1] * LINE * scale;
    const { place } = node.dataset;
    const face = view.tables[mat.seat][slot];
    node.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
    setAll(node.lastChild, { class: "slot", x: CARD.width - 4, y: 15, "text-anchor": "end" });
    node.append(makeSvg("rect", { class: "area", ...CARD }));
    const [isPeeked, isPicked] = [view.peeked, view.picked].map((some) => some?.includes(place));
    if (isPeeked || isPicked) node.append(tag(isPeeked ? "peeked" : "picked"));
    const notes = ["faceUp" in node.dataset && "face up", isPeeked && "peeked at", isPicked && "picked"];
    const about = [place, mat.seat === view.player && "yours", faceName(face), ...notes];
    label(node, `place:${place}`, about.filter(Boolean).join(", "));
    const centre = { x: x + (CARD.width * scale) / 2, y: y + (CARD.height * scale) / 2 };
    centres.set(`place:${place}`, centre);
  });
  return places;
}

// It stays on a place for as long as the power that peeked there goes on, or the set is unfinished.
function tag(name) {
  const box = { x: 1, y: CARD.height - 15, width: CARD.width - 2, height: 14, rx: 4 };
  const word = makeSvg("text", { x: CARD.width / 2, y: CARD.height - 4.5 }, name);
  return makeSvg("g", { class: name }, makeSvg("rect", box), word);
}

function layOutHand(cards, centre) {
  const isShown = cards.some((node) => node.dataset.card);
  const [scale, step] = isShown ? [1, COLUMN] : [0.7, 22];
  const left = centre.x - step - (CARD.width * scale) / 2;
  const top = centre.y - (CARD.height * scale) / 2;
  cards.forEach((node, n) => {
    const { card } = node.dataset;
    node.setAttribute("transform", `translate(${left + n * step} ${top}) scale(${scale})`);
    if (card) label(node, `card:${card}`, `${card}, in hand`);
  });
  return [makeSvg("text", { class: "caption", x: left - 25, y: centre.y + 5 }, "hand"), ...cards];
}

function layOutPile(pile, x, y) {
  const caption = setAll(pile.lastChild, { class: "caption" });
  const half = Number(caption.getAttribute("x"));
  const area = { x: half - PILE_WIDTH / 2 + 4, width: PILE_WIDTH - 8, height: PILE_HEIGHT - 8 };
  pile.prepend(makeSvg("rect", { class: "area", ...area }));
  pile.setAttribute("transform", `translate(${x - half} ${y})`);
  const [top] = caption.previousSibling.getAttribute("transform")?.match(/[\d.]+/) ?? [0];
  return { x: x - half + Number(top) + CARD.width / 2, y: y + CARD.height / 2 };
}

function pileName(pile, view) {
  const tops = { discards: view.discards?.at(-1), pile: view.pile?.at(-1), drawn: view.drawn };
  const [caption, top] = [pile.lastChild.textContent, tops[pile.dataset.pile]];
  return top ? `${caption}, ${faceName(top)}` : caption;
}

// The name by which a part is clicked, and its label for a screen reader.
function label(node, target, name) {
  setAll(node, { "data-target": target, "aria-label": name, role: "button", tabindex: 0 });
}

const faceName = (card) => (card === "??" ? "face down" : (card ?? "empty"));
