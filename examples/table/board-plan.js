// Where each seat's mat lies, and how large its cards are. Lengths are in the picture's own units.
//
// A penalty card should move as little as it can. So a row first fills its mat, and then shrinks.
// After that its mat grows and the whole table shrinks. No card gets too small for a finger: a table
// that would need smaller ones is taller than its box, and scrolls.

export const CARD = { width: 48, height: 68 };
export const PILE = { width: 112, height: 94 };
export const [COLUMN, LINE, PLATE, PAD] = [53, 73, 26, 5];
// The cards of a hand lie closer than those of a row, and leave room for the word "hand".
export const HAND = { column: 50, word: 16 };
const [GAP, RIM, USUAL_COLUMNS] = [6, 10, 6];
// A hair over 24 px, since a browser rounds the picture's size.
const [SMALLEST_SCALE, LARGEST_SCALE, SCALE_STEP] = [24.1 / CARD.width, 1.7, 0.96];
// How small a seat's cards may be beside the others.
const SMALLEST_SHARE = 0.6;

// Each of the rows is a list of [column, line], as the library draws it.
export function planTable(view, rows, box) {
  const room = roomFor(view);
  const strips = rows.map(asStrip);
  const plans = [];
  for (let across = Math.ceil(view.players / 2); across > 0; across--) {
    const sides = seating(view, across);
    const needs = {
      width: tableWidth(across, room.columns * COLUMN + PAD),
      height: tableHeight(sides.flat().map(() => matHeight(room.lines))),
    };
    const largest = Math.min(box.width / needs.width, box.height / needs.height, LARGEST_SCALE);
    for (const scale of scalesFrom(largest)) {
      plans.push({ sides, ...measure({ view, room, strips, sides, across, scale }, box) });
    }
  }
  const isBetter = (one, other) =>
    one.tooWide - other.tooWide || one.tooTall - other.tooTall || other.scale - one.scale;
  return placeMats(plans.sort(isBetter)[0], box);
}

// The columns and lines of cards that every mat has room for, and the columns that are centred on it.
function roomFor({ game, rules }) {
  if (game === "cambiazo") return { columns: 5, lines: 2 };
  if (game === "camicia") return { columns: 3, lines: 1.3 };
  const dealt = Math.ceil(rules.hand_size / 2);
  return { columns: Math.max(3, dealt + 1), lines: 2, centred: dealt };
}

// The far side and the near one, as lines of seats that go clockwise. The near side is one line, so
// that the viewer's cards are beside the piles however long the table is.
function seating({ players, player }, across) {
  const nearCount = Math.min(Math.floor(players / 2), across);
  const first = (player ?? 0) - Math.floor(nearCount / 2) + players;
  const seats = Array.from({ length: players }, (_, n) => (first + n) % players);
  const [near, far] = [seats.slice(0, nearCount).reverse(), seats.slice(nearCount)];
  const length = Math.ceil(far.length / across);
  return [Array.from({ length }, (_, n) => far.slice(n * across, (n + 1) * across)), [near]];
}

function* scalesFrom(largest) {
  for (let scale = largest; scale > SMALLEST_SCALE; scale *= SCALE_STEP) yield scale;
  yield SMALLEST_SCALE;
}

const matHeight = (lines) => PLATE + lines * LINE + PAD;
const tableWidth = (across, matWidth) => Math.max(across * (matWidth + GAP) - GAP, 3 * PILE.width) + 2 * RIM;
const tableHeight = (heights) => heights.reduce((sum, height) => sum + height + GAP, PILE.height + 2 * RIM);
const extent = (cells, axis) => Math.max(0, ...cells.map((cell) => cell[axis] + 1));

// What the table needs at one scale, and by how many whole pixels that overruns the box.
function measure({ view, room, strips, sides, across, scale }, box) {
  const smallest = Math.max(SMALLEST_SHARE, SMALLEST_SCALE / scale);
  // A hand has room for the card that its turn will bring, so that a draw moves no other.
  const handRooms = strips.map((strip, seat) =>
    view.game === "cambiazo" ? Math.max(strip.length + 1, view.hands[seat].length) : 0,
  );
  const handWidth = HAND.word + Math.max(...handRooms) * HAND.column * smallest;
  const narrowest = Math.max(room.columns * COLUMN, handWidth) + PAD;
  const widest = Math.max(USUAL_COLUMNS, ...strips.map((strip) => extent(strip, 0))) * COLUMN + PAD;
  const width = Math.max(box.width / scale, tableWidth(across, narrowest));
  const matWidth = Math.min((width - 2 * RIM + GAP) / across - GAP, widest);
  const inner = matWidth - PAD;
  const contents = strips.map((strip, seat) => ({
    row: fitRow(strip, inner, room, smallest),
    hand: { room: handRooms[seat], scale: Math.min(1, (inner - HAND.word) / (handRooms[seat] * HAND.column)) },
  }));
  const heightOf = (seats) => matHeight(Math.max(room.lines, ...seats.map((seat) => contents[seat].row.lines)));
  const heights = sides.flat().map(heightOf);
  const overrun = (length, most) => Math.max(0, Math.round(length * scale - most));
  const [tooWide, tooTall] = [overrun(width, box.width), overrun(tableHeight(heights), box.height)];
  return { scale, width, matWidth, contents, heights, tooWide, tooTall };
}

function placeMats({ sides, scale, width, matWidth, contents, heights, tooTall }, box) {
  const height = tooTall ? tableHeight(heights) : box.height / scale;
  const slack = (height - tableHeight(heights)) / 4;
  const mats = [];
  let [y, middle] = [RIM + slack, 0];
  sides.flat().forEach((seats, line) => {
    if (line === sides[0].length) {
      middle = y + slack + PILE.height / 2;
      y += 2 * slack + PILE.height + GAP;
    }
    seats.forEach((seat, n) => {
      const x = (width + GAP) / 2 + (n - seats.length / 2) * (matWidth + GAP);
      mats.push({ seat, x, y, width: matWidth, height: heights[line], ...contents[seat] });
    });
    y += heights[line] + GAP;
  });
  return { scale, width, height, mats, middle };
}

// The library breaks a long row into bands of two lines. This lays those end to end.
function asStrip(cells) {
  const band = extent(cells, 0);
  return cells.map(([column, line]) => [column + band * Math.floor(line / 2), line % 2]);
}

// The cards that fit in so many columns keep their places, and the rest follow in lines below.
function wrap(strip, columns) {
  let next = extent(strip, 1) * columns;
  return strip.map((cell) => (cell[0] < columns ? cell : [next % columns, Math.floor(next++ / columns)]));
}

// The row at its largest in the lines that a mat has room for, or else in as few more as can be.
function fitRow(strip, inner, room, smallest) {
  const most = Math.max(room.columns, Math.floor(inner / (COLUMN * smallest)));
  const shape = (columns) => {
    const cells = wrap(strip, columns);
    const scale = Math.min(1, inner / (extent(cells, 0) * COLUMN), room.lines / extent(cells, 1));
    return { cells, scale };
  };
  const count = Math.max(room.columns, Math.min(most, extent(strip, 0)));
  const shapes = Array.from({ length: count - room.columns + 1 }, (_, n) => shape(count - n));
  const best = shapes.reduce((one, other) => (other.scale > one.scale ? other : one));
  const { cells, scale } = best.scale >= smallest ? best : { ...shapes[0], scale: smallest };
  const columns = extent(cells, 0);
  const centred = (inner - (room.centred ?? columns) * COLUMN) / 2;
  const kept = Math.max(columns * scale, room.centred ? room.columns : 0);
  return { cells, scale, indent: Math.min(centred, inner - kept * COLUMN), lines: extent(cells, 1) * scale };
}
