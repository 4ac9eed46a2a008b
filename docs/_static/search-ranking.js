// Orders the entries of the index for a question: BM25, raised where a title or a phrase is like it.
"use strict";

class Ranking {
  /** A ruling comes before a page that only mentions it, and the usual rule before a variant. */
  static #KINDS = { clause: 1, case: 0.95, "house rule": 0.8, page: 0.9, section: 0.65, api: 0.45 };
  static #FIELDS = { title: 2.5, phrases: 1.5, text: 1 };
  /** How soon one more use of a word stops counting: k1 in BM25. */
  static #SATURATION = 1.5;
  /** What a title or a phrase that is just the question adds, as a share of the score. */
  static #LIKENESS = 1.5;
  static #FAINT = 0.35;
  static #OTHER_GAME = 0.35;

  #terms;
  #faint;
  #signs;
  #entries;
  #entriesWith = new Map();

  constructor(index) {
    this.#terms = new Terms(index);
    this.#faint = new Set(this.#terms.ofText(index.faint));
    this.#signs = Object.entries(index.games).flatMap(([game, signs]) =>
      [game, ...signs].map((sign) => ({ game, terms: this.#terms.ofText(sign) })),
    );
    this.#entries = index.entries.map((entry) => this.#read(entry));
  }

  /** The entries that answer a question, best first. */
  find(question) {
    const terms = new Set(this.#terms.ofQuestion(question));
    const games = this.#signs
      .filter((sign) => sign.terms.every((term) => terms.has(term)))
      .map((sign) => sign.game);
    const ranked = this.#entries
      .map((read) => ({ entry: read.entry, score: this.#score(read, terms, games) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
    const found = [...this.#named(question, ranked[0]), ...ranked];
    // A module and the page about it have one address.
    const places = new Set();
    return found.filter(({ url }) => !places.has(url) && places.add(url));
  }

  /** The entries whose name, or the end of whose dotted name, is what was typed. */
  #named(question, best) {
    const typed = question.trim().replace(/\(\)$/, "");
    // "joker" and "cambio" are a player's words before they are a field and a module.
    const playersWord = /^[a-z]+$/.test(typed) && best && !["api", "section"].includes(best.kind);
    return this.#entries
      .map(({ entry }) => entry)
      .filter(({ name, kind }) => name === typed || (kind === "api" && name.endsWith(`.${typed}`)))
      .filter(({ type }) => !playersWord || type === "function")
      .sort((a, b) => a.name.split(".").length - b.name.split(".").length);
  }

  #read(entry) {
    const { name = "", title = name, phrases = [], summary = "", more = "", page = "" } = entry;
    const labels = [title, ...phrases].map((label) => this.#terms.ofText(label));
    const text = this.#terms.ofText(`${summary} ${more} ${page} ${name}`);
    const counts = new Map();
    const count = (terms, weight) =>
      terms.forEach((term) => counts.set(term, (counts.get(term) ?? 0) + weight));
    count(labels[0], Ranking.#FIELDS.title);
    count(labels.slice(1).flat(), Ranking.#FIELDS.phrases);
    // A word tells less about a long text than about a short one.
    count(text, Ranking.#FIELDS.text / (0.6 + text.length / 80));
    for (const term of counts.keys()) {
      this.#entriesWith.set(term, (this.#entriesWith.get(term) ?? 0) + 1);
    }
    return { entry, counts, labels: labels.map((label) => [...new Set(label)]) };
  }

  #score({ entry, counts, labels }, terms, games) {
    let score = 0;
    for (const term of terms) {
      const count = counts.get(term);
      if (count) score += (this.#rarity(term) * count) / (count + Ranking.#SATURATION);
    }
    if (!score) return 0;
    score *= 1 + Ranking.#LIKENESS * Math.max(...labels.map((it) => this.#likeness(it, terms)));
    if (entry.game && games.length && !games.includes(entry.game)) score *= Ranking.#OTHER_GAME;
    return score * Ranking.#KINDS[entry.kind];
  }

  /** From 0 to 1: how much of a label is asked for, times how much of the question it holds. */
  #likeness(label, terms) {
    const weigh = (some) => some.reduce((sum, term) => sum + this.#rarity(term), 0);
    const shared = weigh(label.filter((term) => terms.has(term)));
    return shared && shared / Math.sqrt(weigh(label) * weigh([...terms]));
  }

  #rarity(term) {
    const entries = this.#entriesWith.get(term);
    const share = this.#faint.has(term) ? Ranking.#FAINT : 1;
    return entries ? share * Math.log(1 + this.#entries.length / entries) : 0;
  }
}
