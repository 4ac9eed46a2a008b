// await pickCard({ title, detail: "rank" | "colour" | "suit" | (rank) => one of those, joker, unknown, numbers, leave, repeats })
// gives "5", "red K", "KH", "joker" or "??", or null if it is closed. It brings its own styles.
// With numbers, which are pairs such as [12, "Q"], those are the keys, and each gives its card.
// With repeats, two quick taps on one key, in this picker and the next, both count.

import { make } from "./dom.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = { S: "♠ Spades", H: "♥ Hearts", D: "♦ Diamonds", C: "♣ Clubs" };

document.head.append(make("link", { rel: "stylesheet", href: new URL("card-picker.css", import.meta.url) }));

export function pickCard({ title = "Which card?", detail = "rank", joker = true, unknown = false, numbers = null, leave = "Cancel", repeats = false } = {}) {
  const keys = make("div", { className: "keys" });
  const cancel = make("button", { type: "button", onclick: () => dialog.close() }, leave);
  const heading = make("h2", {}, title);
  const dialog = make("dialog", { className: "card-picker", ariaLabel: title }, heading, keys, cancel);
  const key = (label, onclick, className = "") => make("button", { type: "button", onclick, className }, label);
  const answer = (label, card, look = "") => key(label, () => dialog.close(card), `wide ${look}`);

  function pickRank(rank) {
    const wanted = typeof detail === "function" ? detail(rank) : detail;
    if (wanted === "rank") return dialog.close(rank);
    const colours = [answer(`Red ${rank}`, `red ${rank}`, "red"), answer(`Black ${rank}`, `black ${rank}`)];
    const suits = Object.entries(SUITS).map(([suit, name]) =>
      answer(name, rank + suit, "HD".includes(suit) ? "red" : ""),
    );
    const vague = unknown ? [answer(`Just ${rank}`, rank, "whole")] : [];
    keys.replaceChildren(...(wanted === "suit" ? suits : colours), ...vague);
    keys.firstChild.focus();
  }

  function numbered([number, card]) {
    const button = key(`${number}`, () => dialog.close(card));
    if (card !== `${number}`) button.append(make("small", { ariaHidden: true }, card));
    return button;
  }

  keys.append(...(numbers?.map(numbered) ?? RANKS.map((rank) => key(rank, () => pickRank(rank)))));
  if (joker && !numbers) keys.append(key("Joker", () => dialog.close("joker"), "joker"));
  if (unknown) keys.append(answer("Nobody remembers", "??", "whole"));
  if (repeats) for (const button of keys.children) button.dataset.repeats = button.textContent;
  document.body.append(dialog);
  dialog.showModal();
  // After Back, the answer would go into something other than what asked for it.
  addEventListener("popstate", cancel.onclick);
  return new Promise((done) => {
    dialog.onclose = () => {
      removeEventListener("popstate", cancel.onclick);
      dialog.remove();
      done(dialog.returnValue || null);
    };
  });
}
