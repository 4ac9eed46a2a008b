// Turns text into the terms that are compared: stems, with a table's words put into the rulebook's.
"use strict";

class Terms {
  #stemmer = new Stemmer();
  /** The stem of each word that the site uses, and how often it uses it. */
  #known = new Map();
  #knownStems = new Set();
  #meanings = new Map();
  #longestPhrase = 1;
  #ignored;

  constructor({ ignored, same }) {
    this.#ignored = new Set(this.#learn(ignored));
    for (const [meaning, phrases] of Object.entries(same)) {
      for (const phrase of [meaning, ...phrases]) {
        const stems = this.#learn(phrase);
        this.#meanings.set(stems.join(" "), this.#learn(meaning));
        this.#longestPhrase = Math.max(this.#longestPhrase, stems.length);
      }
    }
  }

  /** The terms of a text of the site. Typos are mended to its words. */
  ofText(text) {
    return this.#translate(this.#learn(text));
  }

  ofQuestion(question) {
    return this.#translate(Terms.#words(question).map((word) => this.#mendedStem(word)));
  }

  static #words(text) {
    const plain = text.normalize("NFD").toLowerCase().replace(/\p{M}|['’]/gu, "");
    return plain.replace(/\b(\d+)s\b/g, "$1").match(/[\p{L}\p{N}]+/gu) ?? [];
  }

  #learn(text) {
    return Terms.#words(text).map((word) => {
      const known = this.#known.get(word) ?? { stem: this.#stemmer.stemWord(word), uses: 0 };
      known.uses += 1;
      this.#known.set(word, known);
      this.#knownStems.add(known.stem);
      return known.stem;
    });
  }

  /** For a word that the site lacks, take the commonest of the nearest that it has. */
  #mendedStem(word) {
    const stem = this.#stemmer.stemWord(word);
    if (word.length < 4 || this.#knownStems.has(stem)) return stem;
    const alike = [...this.#known].filter(([other]) => other[0] === word[0] || word.length > 5);
    for (const fits of [
      (other) => Terms.#within(1, word, other),
      (other) => other.startsWith(word),
      (other) => word.length > 7 && Terms.#within(2, word, other),
    ]) {
      const near = alike.filter(([other]) => fits(other)).map(([, known]) => known);
      if (near.length) return near.sort((a, b) => b.uses - a.uses)[0].stem;
    }
    return stem;
  }

  /** A slip is a letter that is missing, extra or wrong, or two that have changed places. */
  static #within(slips, a, b) {
    if (a === b) return true;
    if (!slips || Math.abs(a.length - b.length) > slips) return false;
    if (a[0] === b[0]) return Terms.#within(slips, a.slice(1), b.slice(1));
    const after = (i, j) => Terms.#within(slips - 1, a.slice(i), b.slice(j));
    const transposed = a[0] === b[1] && a[1] === b[0];
    return after(1, 0) || after(0, 1) || after(1, 1) || (transposed && after(2, 2));
  }

  #translate(stems) {
    const terms = [];
    for (let at = 0; at < stems.length; ) {
      let length = Math.min(this.#longestPhrase, stems.length - at);
      const meaning = () => this.#meanings.get(stems.slice(at, at + length).join(" "));
      while (length > 1 && !meaning()) length -= 1;
      terms.push(...(meaning() ?? [stems[at]]));
      at += length;
    }
    return terms.filter((term) => !this.#ignored.has(term));
  }
}
