// Lays the cards of the library's picture out afresh, to fill a box. The library centres what there
// is, so one penalty card would shift the whole table. Here each seat keeps a mat of its own.

import { letter, setAll, makeSvg } from "./board-dom.js";
import { CARD, COLUMN, HAND, LINE, PAD, PILE, PLATE, planTable } from "./board-plan.js";

// The grid on which the library draws a row.
const DRAWN_GRID = { column: 56, line: 88 };
// A hand that the viewer cannot see is a small fan.
const FAN = { scale: 0.7, step: 22 };

// Gives the new picture, and the centre of each place, pile and hand in it.
export function layOut(source, view, box) {
  const seats = Array.from({ length: view.players }, (_, n) => source.querySelector(`[data-seat="${letter(n)}"]`));
  const rows = seats.map((drawn) => placesIn(drawn).map(cellOf));
  const { scale, width, height, mats, middle } = planTable(view, rows, box);
  const centres = new Map();
  const svg = makeSvg("svg", {
    viewBox: `0 0 ${width} ${height}`,
    width: width * scale,
    height: height * scale,
    role: "group",
    "aria-label": source.querySelector("title").textContent,
    "text-anchor": "middle",
  });
  svg.style.setProperty("--scale", scale);
  const cloth = { x: 3, y: 3, width: width - 6, height: height - 6, rx: 20 };
  svg.append(source.querySelector("desc"), makeSvg("rect", { class: "cloth", ...cloth }));

  const seat = (mat) => layOutSeat(seats[mat.seat], mat, view, centres);
  svg.append(...mats.filter((mat) => mat.y < middle).map(seat));
  const piles = [...source.querySelectorAll("[data-pile]")].filter((it) => !it.closest("[data-seat]"));
  piles.forEach((pile, n) => {
    const x = width / 2 + (n - (piles.length - 1) / 2) * PILE.width;
    const y = middle - PILE.height / 2 + 4;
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

const placesIn = (drawn) => [...drawn.querySelectorAll("[data-place]")];

function cellOf(place) {
  const [x, y] = place.getAttribute("transform").match(/[\d.]+/g);
  return [Math.floor(x / DRAWN_GRID.column), Math.floor(y / DRAWN_GRID.line)];
}

function layOutSeat(drawn, mat, view, centres) {
  const { seat, x, y, width, height } = mat;
  const isHighlighted = (view.score?.winners ?? view.waiting_for).includes(seat);
  const kinds = ["seat", isHighlighted && "lit", seat === view.player && "own"].filter(Boolean);
  const group = makeSvg("g", { class: kinds.join(" "), "data-seat": letter(seat) });
  group.append(makeSvg("rect", { class: "mat", x, y, width, height, rx: 10 }), ...namePlate(drawn, mat));
  group.append(...layOutRow(placesIn(drawn), mat, view, centres));
  const hand = `hand:${letter(seat)}`;
  const stack = drawn.querySelector("[data-pile]");
  if (stack) {
    centres.set(hand, layOutPile(stack, x + width / 2, y + PLATE + PAD));
    label(stack, `pile:hand ${letter(seat)}`, `${letter(seat)}'s ${stack.textContent}`);
    group.append(stack);
  } else if (view.hands) {
    const cards = [...(drawn.querySelector('[transform^="scale"]')?.children ?? [])];
    const word = { x: x + width - (PAD + HAND.word) / 2, y: y + PLATE + PAD + LINE + CARD.height / 2 };
    // An arrow ends at the word, since it should point at no one card of a hand.
    centres.set(hand, word);
    group.append(...layOutHand(cards, mat, word));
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

function layOutRow(places, mat, view, centres) {
  const { cells, scale, indent } = mat.row;
  places.forEach((node, slot) => {
    const x = mat.x + PAD + indent + cells[slot][0] * COLUMN * scale;
    const y = mat.y + PLATE + PAD / 2 + cells[slot][1] * LINE * scale;
    const { place } = node.dataset;
    const face = view.tables[mat.seat][slot];
    node.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
    node.style.setProperty("--share", scale);
    setAll(node.lastChild, { class: "slot", x: CARD.width - 4, y: 16, "text-anchor": "end" });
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

function layOutHand(cards, mat, word) {
  const isShown = cards.some((node) => node.dataset.card);
  const { scale, step } = isShown ? { scale: mat.hand.scale, step: HAND.column * mat.hand.scale } : FAN;
  const length = (mat.hand.room - 1) * step + CARD.width * scale;
  const left = mat.x + Math.min((mat.width - length) / 2, mat.width - length - HAND.word - 1);
  const top = word.y - (CARD.height * scale) / 2;
  cards.forEach((node, n) => {
    const { card } = node.dataset;
    node.setAttribute("transform", `translate(${left + n * step} ${top}) scale(${scale})`);
    if (!card) return;
    node.append(makeSvg("rect", { class: "area", ...CARD }));
    label(node, `card:${card}`, `${card}, in hand`);
  });
  const tray = { x: mat.x, y: word.y - LINE / 2, width: mat.width, height: LINE + 2.5, rx: 10 };
  const upright = `translate(${word.x - 3} ${word.y}) rotate(90)`;
  return [
    makeSvg("rect", { class: "tray", ...tray }),
    makeSvg("text", { class: "caption", transform: upright }, "hand"),
    ...cards,
  ];
}

function layOutPile(pile, x, y) {
  const caption = setAll(pile.lastChild, { class: "caption" });
  const half = Number(caption.getAttribute("x"));
  const area = { x: half - PILE.width / 2 + 4, width: PILE.width - 8, height: PILE.height - 8 };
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
