// What is typed into a page, as fields of text. Each entry of the tab's history names a draft of
// its own, so Back finds what was typed there.

import { listEarlier } from "./earlier.js";
import { bareAddress, linkedFields } from "./links.js";
import { savedItems } from "./storage.js";

// A draft is blank if its field `main` is. onOpen is called when an earlier one has been chosen.
export function savedDrafts(kind, { main, title, most, onOpen }) {
  const items = savedItems(kind, { isValid: (fields) => typeof fields[main] === "string", most });

  const showEarlier = listEarlier(items, title, (id) => {
    history.pushState({ draft: id }, "", bareAddress());
    items.save(items.open(id));
    return onOpen();
  });

  function save(fields) {
    items.save(fields[main].trim() ? fields : null);
    if (history.state?.draft !== items.id()) nameInHistory();
  }

  function nameInHistory() {
    history.replaceState({ draft: items.id() }, "", bareAddress());
    showEarlier();
  }

  // The fields of a link, or else those last typed. Null at an example's address, or if none were.
  function load() {
    if (location.hash) {
      items.close();
      showEarlier();
      return linkedFields();
    }
    const fields = items.open(history.state?.draft ?? undefined);
    nameInHistory();
    return fields;
  }

  // Go to an example, or with no name to a fresh draft. What was typed is one step back.
  function putAside(name = "") {
    history.pushState(null, "", name ? `#${name}` : bareAddress());
    items.close();
  }

  return { save, load, putAside };
}
