// A match's score sheet, as matches.py makes it.

import { make } from "./board-dom.js";

export function drawSheet(element, sheet) {
  const { heading, names, unit, rows, first_number, notes, total_name, totals, winners } = sheet;
  const line = (title, values, tag = "td") => {
    const row = make("tr", "");
    const scope = tag === "th" ? { scope: "col" } : {};
    const cells = values.map((value, seat) => make(tag, winners.includes(seat) ? "won" : "", scope, value));
    row.append(make("th", "", { scope: "row" }, title), ...cells);
    return row;
  };
  const noteLine = ({ text }) => {
    const row = make("tr", "note");
    row.append(make("td", "", { colspan: names.length + 1 }, `* ${text}`));
    return row;
  };
  const game = (points, n) => {
    const told = notes.filter(({ number }) => number === first_number + n);
    const row = line(`Game ${first_number + n}`, points);
    for (const seat of new Set(told.map((note) => note.seat))) {
      row.cells[seat + 1].prepend("*");
      row.cells[seat + 1].classList.add("noted");
    }
    return [row, ...told.map(noteLine)];
  };
  const table = make("table", "");
  table.createTHead().append(line(unit, names, "th"));
  table.createTBody().append(...rows.flatMap(game));
  table.createTFoot().append(line(total_name, totals));
  const scroller = make("div", "scores", { role: "group", "aria-label": "Score sheet", tabindex: 0 });
  scroller.append(table);
  element.replaceChildren(make("p", winners.length ? "won" : "", { role: "status" }, heading), scroller);
}
