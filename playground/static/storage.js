// saveDraft({ deal: "…" }) at each change; loadDraft() at the start and in onpopstate; pushHistory(name)
// when one is picked; await shareLink(fields) gives a sentence to show. Every field is a string.

const GAME = "cardrules-game";
const LATEST = `cardrules-typed ${location.pathname}`;

// Each entry of the tab's history names a draft of its own, so Back finds what was typed there.
export function saveDraft(fields) {
  if (!history.state?.draft) {
    const draft = `${LATEST} ${Date.now()}`;
    history.replaceState({ draft }, "", location.pathname + location.search);
  }
  store(history.state.draft, fields);
  store(LATEST, fields);
}

// The fields of a link, or else those last typed here. Null at an example's address, or if none were.
export function loadDraft() {
  const fragment = location.hash.slice(1);
  if (fragment.includes("=")) return Object.fromEntries(new URLSearchParams(fragment));
  return fragment ? null : stored(history.state?.draft ?? LATEST);
}

export const lastDraft = () => stored(LATEST);

// What was typed stays one step back in the history. With no name, this starts a fresh draft.
export function pushHistory(name = "") {
  history.pushState(null, "", name ? `#${name}` : location.pathname + location.search);
}

// What follows # in an address is not sent to the server.
export function linkTo(fields) {
  const address = new URL(location.href);
  // A messaging app takes a closing full stop or dash for the sender's punctuation.
  const escape = (mark) => `%${mark.charCodeAt(0).toString(16)}`;
  address.hash = `${new URLSearchParams(fields)}`.replace(/[*_]|[.-]$/g, escape);
  return address.href;
}

export async function shareLink(fields) {
  const url = linkTo(fields);
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ url });
      return "";
    }
    await navigator.clipboard.writeText(url);
    return "The link is copied.";
  } catch (error) {
    return error.name === "AbortError" ? "" : `Copy this link: ${url}`;
  }
}

// The game against bots of this tab, kept through a reload and through a visit to another page.
export const saveGame = (game) => store(GAME, game);
export const loadGame = () => stored(GAME);
export const clearGame = () => remove(GAME);

function store(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. An older value must not come back in this one's place.
    remove(key);
  }
}

function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

function remove(key) {
  try {
    sessionStorage.removeItem(key);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}
