// The words beside the table. What can grow lies below the buttons, so that they never move.
// The button for another game is at the foot, away from where the last move of this one is aimed.

import { make, setText } from "./board-dom.js";
import { drawSheet } from "./board-sheet.js";

const LOG_LINES = 40;
const NOTICE_MS = 6000;
const HURRY_SECONDS = 10;

export function createPanel() {
  const button = (className, text) => make("button", className, { type: "button", hidden: "" }, text);
  const parts = {
    prompt: make("p", "prompt", { role: "status" }),
    clock: make("p", "clock", { role: "timer", "aria-label": "Your time" }),
    hint: button("hint", "Hint"),
    buttons: make("div", "buttons", { role: "group", "aria-label": "Moves" }),
    sheet: make("div", "sheet", { hidden: "" }),
    again: button("again", ""),
    peeks: make("div", "peeks", { "aria-live": "polite" }),
    hide: button("hide", "Got it: hide"),
    held: make("p", "held", { role: "status" }),
    notice: make("p", "notice", { role: "alert" }),
    log: make("div", "log", { role: "log", "aria-label": "What happened", tabindex: 0 }),
    standing: make("p", "standing"),
  };
  const { prompt, clock, hint, buttons, sheet, again, peeks, hide, held, notice, log, standing } = parts;
  const [element, head, shown] = ["side", "head", "shown"].map((name) => make("div", name));
  head.append(prompt, clock, hint);
  shown.append(peeks, hide);
  element.append(head, buttons, sheet, shown, held, notice, log, standing, again);
  let noticeTimer, clockTimer;
  let [offer, isReady] = ["", false];

  function say(text) {
    notice.textContent = text;
    clearTimeout(noticeTimer);
    if (text) noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
  }

  function addToLog(logLines) {
    for (const line of logLines) log.prepend(make("p", "", {}, line));
    while (log.children.length > LOG_LINES) log.lastChild.remove();
  }

  function addButton(verb) {
    const name = verb[0].toUpperCase() + verb.slice(1);
    buttons.append(make("button", "", { type: "button", "data-target": `verb:${verb}` }, name));
  }

  function setClock(seconds) {
    clearTimeout(clockTimer);
    if (seconds === null || seconds === undefined) return clock.replaceChildren();
    const end = performance.now() + seconds * 1000;
    const count = () => {
      const left = Math.max(0, end - performance.now());
      setText(clock, `${Math.ceil(left / 1000)} s`);
      clock.classList.toggle("hurry", left <= HURRY_SECONDS * 1000);
      if (left) clockTimer = setTimeout(count, left % 1000 || 1000);
    };
    count();
  }

  // The whole sheet shows between games, and one line of it during a game.
  function setSheet(scores, isOver) {
    sheet.hidden = !(scores && isOver);
    if (!sheet.hidden) drawSheet(sheet, scores);
    setText(standing, scores && !isOver ? scores.standing : "");
    offer = !scores ? "Another game" : scores.winners.length ? "Another match" : "Next game";
    setReady(isReady);
  }

  function setReady(value) {
    isReady = value;
    setText(again, isReady ? "Wait, I am not ready" : offer);
    again.classList.toggle("ready", isReady);
  }

  const hold = (text) => setText(held, text ?? "");
  return { ...parts, element, say, hold, setClock, setReady, setSheet, addToLog, addButton };
}
