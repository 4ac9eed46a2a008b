// The list of pages/earlier.html: what was put aside, to open again or to delete.

import { byId, make } from "./dom.js";

// Gives the function that brings the list up to date.
export function listEarlier(items, titleOf, onOpen) {
  const fold = byId("earlier");

  function row({ id, saved, value }) {
    const title = titleOf(value);
    const when = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const open = make("button", { type: "button", className: "open-earlier" }, title, make("span", { className: "help" }, when));
    open.onclick = () => {
      fold.open = false;
      onOpen(id);
    };
    const remove = make("button", { type: "button", ariaLabel: `Delete ${title}` }, "✕");
    remove.onclick = () => {
      if (confirm(`Delete this for good?\n${title}`)) items.remove(id);
      show();
    };
    return make("li", {}, open, remove);
  }

  function show() {
    const rows = items.others().map(row);
    fold.hidden = !rows.length;
    fold.querySelector("ul").replaceChildren(...rows);
  }

  // Another tab may have added to it.
  fold.addEventListener("toggle", () => fold.open && show());
  return show;
}
