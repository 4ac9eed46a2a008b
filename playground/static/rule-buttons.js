// In the manual: make a button of each preset and setting of Cambio that docs/_ext/settable.py marked.

import { make } from "./dom.js";
import { evening, onChangeElsewhere, setRules, undo } from "./evening.js";
import { nearestPreset, presetRules, rulesInWords, withDefaults } from "./house-rules.js";
import { storageProblem } from "./storage.js";

const GAME = "cambio";
const rules = () => withDefaults(GAME, evening.rules[GAME]);
const bar = make("div", { className: "table-bar", role: "status" });
// Only what was set on this page is undone here.
let changesMade = 0;

function isSet({ preset, settings }) {
  if (preset) return preset === nearestPreset(GAME, rules());
  return Object.entries(JSON.parse(settings)).every(([name, value]) => rules()[name] === value);
}

// A setting that is taken off goes back to the preset's value, or if that is the same to the default.
function rulesAfterTap(choice) {
  if (choice.preset) return presetRules(GAME, isSet(choice) ? "defaults" : choice.preset);
  const settings = JSON.parse(choice.settings);
  if (!isSet(choice)) return { ...rules(), ...settings };
  const [preset, defaults] = [nearestPreset(GAME, rules()), "defaults"].map((name) => presetRules(GAME, name));
  const usual = Object.keys(settings).map((name) => [name, (preset[name] === settings[name] ? defaults : preset)[name]]);
  return { ...rules(), ...Object.fromEntries(usual) };
}

const buttons = [...document.querySelectorAll("span.settable")].map((marked) => {
  const parts = marked.textContent.split(/(?<=[=_])/).flatMap((part) => [part, make("wbr", {})]);
  const button = make("button", { type: "button", className: "settable" }, ...parts);
  Object.assign(button.dataset, marked.dataset);
  button.onclick = () => {
    if (setRules(GAME, rulesAfterTap(button.dataset))) changesMade++;
    show();
  };
  // The commas between them read as nothing once they are buttons.
  if (marked.nextSibling?.textContent === ", ") marked.nextSibling.textContent = " ";
  marked.replaceWith(button);
  return button;
});

function undoChange() {
  if (undo()) changesMade--;
  show();
}

function show() {
  for (const button of buttons) button.ariaPressed = isSet(button.dataset);
  const link = (page, title) => make("a", { href: new URL(page, import.meta.url) }, title);
  const recounted = changesMade && evening.sheet.length ? " Your score sheet is now counted by them." : "";
  bar.replaceChildren(
    make("p", {}, make("strong", {}, "Your table's rules: "), `${rulesInWords(GAME, rules())}.${recounted} ${storageProblem()}`),
    link("who-won.html", "Who won?"),
    link("referee.html", "Referee"),
    link("index.html#cambio", "Play"),
    make("button", { type: "button", onclick: undoChange, disabled: !changesMade }, "Undo"),
  );
}

document.body.append(bar);
onChangeElsewhere(() => {
  changesMade = 0;
  show();
});
show();
