// House rules as values and in words. Rules are given as an object of those that are not the default.

import GAMES from "./house-rules-data.js";

export { GAMES };
const capitalised = (name) => name[0].toUpperCase() + name.slice(1);
export const presetRules = (game, name) => GAMES[game].presets[name].rules;
export const withDefaults = (game, rules) => ({ ...presetRules(game, "defaults"), ...rules });

// The rules in which a table departs from a preset.
export function changesFrom(preset, game, rules) {
  const base = presetRules(game, preset);
  return Object.fromEntries(Object.entries(withDefaults(game, rules)).filter(([name, value]) => value !== base[name]));
}

export function areSameRules(game, one, other) {
  const others = withDefaults(game, other);
  return Object.entries(withDefaults(game, one)).every(([name, value]) => value === others[name]);
}

export function nearestPreset(game, rules) {
  const distance = (preset) => Object.keys(changesFrom(preset, game, rules)).length;
  return Object.keys(GAMES[game].presets).reduce((one, other) => (distance(other) < distance(one) ? other : one));
}

export function areValidRules(game, rules) {
  const defaults = presetRules(game, "defaults");
  return Object.entries(rules).every(([name, value]) => {
    if (!Object.hasOwn(defaults, name)) return false;
    const { range, choices } = GAMES[game].rules[name];
    if (range) return value === defaults[name] || (Number.isInteger(value) && value >= range[0] && value <= range[1]);
    return typeof value === typeof defaults[name] && (typeof value === "boolean" || Object.hasOwn(choices, value));
  });
}

export function settingInWords(game, name, value) {
  const { title, choices } = GAMES[game].rules[name];
  const words = typeof value === "boolean" ? (value ? "yes" : "no") : choices[value]?.words.toLowerCase();
  return `${title}: ${words ?? (value === null || value === "" ? "not set" : value)}`;
}

export function rulesInWords(game, rules) {
  const preset = nearestPreset(game, rules);
  const name = preset === "defaults" ? `Standard ${capitalised(game)}` : capitalised(preset);
  const changes = Object.entries(changesFrom(preset, game, rules)).map((setting) => settingInWords(game, ...setting));
  const count = changes.length === 1 ? "one change" : `${changes.length} changes`;
  return changes.length ? `${name}, with ${count} (${changes.join("; ")})` : name;
}
