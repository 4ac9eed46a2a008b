// The line that says which rules a page is using, and whether they are the table's.

import { make } from "./dom.js";
import { evening, isUnderWay, onChangeElsewhere, setRules } from "./evening.js";
import { areSameRules, areValidRules, rulesInWords } from "./house-rules.js";
import { gamesInForm, onRulesChange, readRules, writeRules } from "./rules.js";

// If they are not the table's, they go by `owner`, and each of `offers` is a button's label and task.
export function showRulesLine(line, game, rules, owner, offers = {}) {
  const areTheTables = areSameRules(game, rules, evening.rules[game]);
  const title = make("strong", {}, areTheTables ? "Your table's rules: " : `${owner}: `);
  const words = `${rulesInWords(game, rules)}.${areTheTables ? "" : " Your table plays otherwise."}`;
  line.replaceChildren(make("span", {}, title, words));
  if (areTheTables) return;
  for (const [label, onclick] of Object.entries(offers)) line.append(make("button", { type: "button", onclick }, label));
}

// Keep the rules of a form and the table's the same. Once a sheet is under way, the form's become
// the table's only on request. Gives the function that fills in the line for the chosen game.
export function followTableRules(line, chosenGame, isShown = () => true) {
  const games = gamesInForm();
  const useTables = (game) => writeRules(game, evening.rules[game]);
  let shared = evening.rules;

  function show() {
    const game = chosenGame();
    if (!isShown()) return;
    showRulesLine(line, game, readRules(game), "Rules on this page", {
      "Use the table's": () => (useTables(game), show()),
      "Make them the table's": () => share(game),
    });
  }

  function share(game) {
    if (areValidRules(game, readRules(game))) setRules(game, readRules(game));
    shared = evening.rules;
    show();
  }

  for (const game of games) {
    useTables(game);
    onRulesChange(game, () => (game === "cambio" && isUnderWay() ? show() : share(game)));
  }
  onChangeElsewhere(() => {
    games.filter((game) => !areSameRules(game, shared[game], evening.rules[game])).forEach(useTables);
    shared = evening.rules;
    show();
  });
  return show;
}
