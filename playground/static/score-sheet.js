// The score sheet of "Who won?", on which every game can be tapped, and the length of its match.

import { drawSheet } from "./board-sheet.js";
import { byId, make } from "./dom.js";
import { USUAL_MATCH } from "./evening.js";

const length = byId("length");

// The standing is Python's count of the games. Without one, each game can still be corrected.
export function showSheet({ sheet, correction }, standing, onGame) {
  const button = (index) => make("button", { type: "button", ariaLabel: `Correct game ${index + 1}` }, `Game ${index + 1}`);
  if (standing) drawSheet(byId("sheet"), standing);
  else byId("sheet").replaceChildren("The sheet cannot be added up until what is refused above is put right.");
  const rows = [...byId("sheet").querySelectorAll("tbody tr:not(.note)")];
  rows.forEach((row, index) => row.cells[0].replaceChildren(button(index)));
  const uncounted = [...sheet.keys()].slice(rows.length).map(button);
  [...rows, ...uncounted].forEach((game, index) => {
    game.onclick = () => onGame(index);
    game.classList.toggle("correcting", index === correction?.index);
  });
  byId("uncounted").replaceChildren(...(uncounted.length ? ["Not counted:", ...uncounted] : []));
  byId("stop").textContent = standing?.stop ?? "";
  byId("correctable").hidden = !sheet.length;
  byId("next-game").hidden = !sheet.length || standing?.winners.length > 0;
}

// A link may have a length that the page does not offer.
export function writeLength(match) {
  const [kind, count] = Object.entries(match ?? USUAL_MATCH)[0];
  const value = `${kind} ${count}`;
  if (![...length.options].some((option) => option.value === value)) {
    length.append(new Option(`${count} ${kind === "limit" ? "points" : "games"}`, value));
  }
  length.value = value;
}

export function readLength() {
  const [kind, count] = length.value.split(" ");
  return { [kind]: Number(count) };
}
