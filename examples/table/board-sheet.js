// A match's score sheet, as matches.py makes it.

import { make } from "./board-dom.js";

export function drawSheet(element, { heading, names, unit, rows, total_name, totals, winners }) {
  const line = (title, values, tag = "td") => {
    const row = make("tr", "");
    const scope = tag === "th" ? { scope: "col" } : {};
    const cells = values.map((value, seat) => make(tag, winners.includes(seat) ? "won" : "", scope, value));
    row.append(make("th", "", { scope: "row" }, title), ...cells);
    return row;
  };
  const table = make("table", "");
  table.createTHead().append(line(unit, names, "th"));
  table.createTBody().append(...rows.map((points, n) => line(`Game ${n + 1}`, points)));
  table.createTFoot().append(line(total_name, totals));
  const scroller = make("div", "scores", { role: "group", "aria-label": "Score sheet", tabindex: 0 });
  scroller.append(table);
  element.replaceChildren(make("p", winners.length ? "won" : "", { role: "status" }, heading), scroller);
}
