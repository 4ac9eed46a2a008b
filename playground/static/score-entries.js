// All that is entered on "Who won?", and its form as the fields of a link.
// A final is { hands, caller }. Its caller is a seat, null for nobody, or undefined until marked.

const CARD = /^(?:[2-9AJQ]|10|joker|(?:red|black) K)$/;
const NOBODY = "none";
export const LONGEST_NAME = 30;

export const blankFinal = (names) => ({ hands: names.map(() => []), caller: undefined });
export const hasCards = (final) => final.hands.some((hand) => hand.length);

export function emptyEntries() {
  const names = ["", ""];
  return { names, final: blankFinal(names), isAsked: false, sheet: [], limit: "100", rules: {} };
}

export function toFields({ names, final, isAsked, sheet, limit, rules }) {
  return {
    players: names.join("\n"),
    game: writeFinal(final),
    asked: isAsked ? "yes" : "no",
    sheet: sheet.map(writeFinal).join("--"),
    limit,
    rules: JSON.stringify(rules),
  };
}

// A link may have been cut short or changed on its way. Then this throws.
export function fromFields({ players, game, asked, sheet, limit, rules }) {
  const names = players.split("\n");
  const finals = sheet ? sheet.split("--").map((text) => readFinal(text, names)) : [];
  check(names.every((name) => name.length <= LONGEST_NAME));
  check(finals.every((final) => final.caller !== undefined));
  const final = readFinal(game, names);
  return { names, final, isAsked: asked === "yes", sheet: finals, limit, rules: { ...JSON.parse(rules) } };
}

// As in "0-joker.A-red K.2": the caller, and then each hand. An empty hand is "0".
function writeFinal({ hands, caller }) {
  return [caller === null ? NOBODY : caller, ...hands.map((hand) => hand.join(".") || "0")].join("-");
}

function readFinal(text, names) {
  const [who, ...written] = text.split("-");
  const hands = written.map((hand) => (hand === "0" ? [] : hand.split(".")));
  const seat = names.findIndex((_, seat) => `${seat}` === who);
  check(hands.length === names.length && hands.flat().every((card) => CARD.test(card)));
  check(seat >= 0 || who === NOBODY || who === "");
  return { hands, caller: seat >= 0 ? seat : who ? null : undefined };
}

function check(isValid) {
  if (!isValid) throw new Error("a damaged link");
}
