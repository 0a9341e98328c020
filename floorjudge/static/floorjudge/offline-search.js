// Ranks as judge/rulings/search does, from the scores and the lexicon that it exports.
"use strict";

/** Edits between two words, where swapping neighbours is one. */
function slips(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
      rows[i][j] = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] !== b[j - 1]), swapped);
    }
  }
  return rows[a.length][b.length];
}

const hasLettersOf = (guess, word) => [...word].every((letter) => guess.split(letter).length >= word.split(letter).length);

class TextIndex {
  constructor(exported) {
    Object.assign(this, exported);
    for (const name of ["scores", "words", "groups", "cardKinds", "spellings"]) this[name] = new Map(Object.entries(exported[name]));
    this.filler = new Set(exported.filler);
    this.stems = new Set([...this.words.values()].map(([stem]) => stem));
  }

  /** Positions among the passages, best first. Empty where nothing fits. */
  search(text) {
    const { terms, ideas } = this.read(text);
    const totals = new Map();
    for (const [term, weight] of terms) {
      for (const [position, score] of this.holding(term)) totals.set(position, (totals.get(position) ?? 0) + weight * score);
    }
    const hits = [...totals].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, this.mostResults);
    if (!hits.slice(0, this.fit.among).some(([position]) => this.fits(ideas, position))) return [];
    return hits.filter(([, score]) => score >= this.fit.tail * hits[0][1]).map(([position]) => position);
  }

  holding(term) {
    const flat = this.scores.get(term) ?? [];
    return new Map(Array.from({ length: flat.length / 2 }, (_, at) => [flat[2 * at], flat[2 * at + 1]]));
  }

  fits(ideas, position) {
    let fit = 0;
    for (const [word, terms] of ideas) {
      if (terms.some((term) => this.holding(term).has(position))) fit += 1;
      else if (terms.some((term) => this.scores.has(term))) fit -= this.fit.missed;
      else if (!this.cardKinds.has(word)) fit -= this.fit.unknown;
    }
    return fit >= this.fit.least;
  }

  read(text) {
    const plain = text.normalize("NFKD").toLowerCase().replace(/['’\u0300-\u036f]/g, "");
    const typed = (plain.match(/[a-z0-9]{1,40}/g) ?? []).slice(0, this.mostWords).map((word) => this.spellings.get(word) ?? word);
    const meant = typed.map((word, at) => this.meant(word, at === typed.length - 1));
    const stems = meant.map((word) => this.stem(word));
    const [terms, ideas, groupsAt] = [new Map(), new Map(), meant.map(() => [])];
    const weigh = (term, weight) => terms.set(term, Math.max(weight, terms.get(term) ?? 0));
    for (let start = 0; start < stems.length; start++) {
      for (let end = start + 1; end <= Math.min(start + this.longestPhrase, stems.length); end++) {
        for (const group of this.groups.get(stems.slice(start, end).join(" ")) ?? []) {
          weigh(group, this.weights.synonym);
          groupsAt.slice(start, end).forEach((groups) => groups.push(group));
        }
      }
    }
    stems.forEach((stem, at) => {
      if (this.filler.has(meant[at])) return;
      weigh(stem, (groupsAt[at].length ? this.weights.beside_synonym : 1) * (meant[at] === typed[at] ? 1 : this.weights.guess));
      ideas.set(stem, [...(ideas.get(stem) ?? [stem]), ...groupsAt[at]]);
      if (this.cardKinds.get(stem)) weigh(this.cardKinds.get(stem), this.weights.kind);
    });
    return { terms, ideas };
  }

  /** The server's stem for any word that the library uses. Other words get there by dropping an ending. */
  stem(word) {
    const bare = word.replace(/(ies|ied|ing|ed|es|ly|s|e)$/, "");
    const forms = bare.length < 3 ? [word] : [word, word.replace(/s$/, ""), `${bare}e`, bare, bare.replace(/(.)\1$/, "$1"), `${bare}y`];
    const known = forms.find((form) => this.words.has(form) || this.stems.has(form));
    return this.words.get(known)?.[0] ?? known ?? word;
  }

  meant(word, isLast) {
    if (this.filler.has(word) || this.stems.has(this.stem(word)) || !/^[a-z]{3,}$/.test(word)) return word;
    const starting = (letters) => [...this.words.keys()].filter((each) => each.startsWith(letters));
    let guesses = isLast || word.length > 4 ? starting(word) : [];
    if (!guesses.length && word.length > 3) {
      const near = starting(word[0]).map((guess) => [guess, slips(word, guess)]);
      const fewest = Math.min(word.length < 8 ? 1 : 2, ...near.map(([, count]) => count));
      guesses = near.filter(([guess, count]) => count === fewest && (word.length > 5 || hasLettersOf(guess, word))).map(([guess]) => guess);
    }
    const uses = (guess) => this.words.get(guess)[1];
    return guesses.reduce((best, guess) => (uses(guess) > uses(best) ? guess : best), guesses[0]) ?? word;
  }
}

/** Gives a function from a game and a query to the digest's entries and any official text that they do not cite. */
function lookupIn(library) {
  const isRuleNumber = new RegExp(`^(?:${library.ruleNumber})$`);
  const find = (shelf, query, most) => {
    const key = query.toLowerCase().replace(/([b-z])\./g, "$1").replace(/[^a-z0-9.]/g, "").replace(/^\.+|\.+$/g, "");
    const number = [key, query.match(/\d+(\.\d+){2,}/)?.[0]].find((each) => Object.hasOwn(shelf.numbers, each));
    let positions = number ? shelf.numbers[number] : [];
    if (!positions.length && shelf.index && !isRuleNumber.test(key)) {
      shelf.searcher ??= new TextIndex(shelf.index);
      positions = shelf.searcher.search(query);
    }
    return positions.slice(0, most).map((position) => shelf.passages[position]);
  };
  return (game, typed) => {
    const [{ digest, official }, query] = [library.games[game], typed.slice(0, library.longestQuery)];
    const entries = find(digest, query, digest.index.mostResults);
    const cited = new Set(entries.flatMap((entry) => [...entry.sources, ...entry.covers]));
    return { entries, uncited: find(official, query, library.mostUncited).filter(({ source }) => !cited.has(source)) };
  };
}
