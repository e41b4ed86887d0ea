// This baseline plays the games in the usual way, with strings in a Map.
// It validates nothing, which only makes it faster.
export interface StringGame {
  words: readonly string[];
  pattern: string;
  groups?: ReadonlyMap<string, readonly string[]>;
}

export function guessWithStrings({ words, pattern }: StringGame, letter: string): StringGame {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    let shown = '';
    for (let position = 0; position < word.length; position++)
      shown += word[position] === letter ? letter : pattern[position];
    const group = groups.get(shown);
    if (group) group.push(word);
    else groups.set(shown, [word]);
  }
  let kept: StringGame = { words: [], pattern };
  for (const [shown, group] of groups) {
    if (group.length > kept.words.length || (group.length === kept.words.length && breaksTie(shown, kept.pattern))) {
      kept = { words: group, pattern: shown, groups };
    }
  }
  return kept;
}

function breaksTie(pattern: string, other: string): boolean {
  const moreBlanks = pattern.split('_').length - other.split('_').length;
  return moreBlanks > 0 || (moreBlanks === 0 && pattern > other);
}

/**
 * The baseline keeps its candidate words between moves, whereas the engine rebuilds them, as a stateless Lambda must.
 */
export function playWithStrings(words: readonly string[], letters: Iterable<string>, debug = false): StringGame {
  let game: StringGame = { words, pattern: '_'.repeat(words[0].length) };
  for (const letter of letters) {
    if (!game.pattern.includes('_')) break;
    game = guessWithStrings(game, letter);
    if (!debug) continue;
    const groups = [...(game.groups ?? [])].map(([pattern, { length }]) => ({ pattern, count: length }));
    groups.sort((a, b) => a.count - b.count || (breaksTie(a.pattern, b.pattern) ? 1 : -1));
  }
  return game;
}

/**
 * Finds par by trying every order of letters, with ever more misses allowed. It remembers the positions that have
 * failed, and skips the letters that tell no words apart.
 */
export function parWithStrings(first: StringGame): number {
  const tooFew = new Map<string, number>();
  function canWin(game: StringGame, letters: readonly string[], misses: number): boolean {
    if (misses < 0 || game.words.length === 1) return misses >= 0;
    const position = game.words.join();
    if ((tooFew.get(position) ?? -1) >= misses) return false;
    tooFew.set(position, misses);
    const answers = letters.map((letter) => ({ letter, next: guessWithStrings(game, letter) }));
    const useful = answers.filter(({ next }) => next.words.length < game.words.length);
    const left = useful.map(({ letter }) => letter);
    return useful.some(({ next }) => canWin(next, left, misses - Number(next.pattern === game.pattern)));
  }
  let misses = 0;
  while (!canWin(first, [...'abcdefghijklmnopqrstuvwxyz'], misses)) misses++;
  return misses;
}

export function wordsFitting(words: readonly string[], pattern: string, guesses: string): string[] {
  const fits = new RegExp(`^${pattern.replaceAll('_', `[^${guesses}]`)}$`);
  return words.filter((word) => fits.test(word));
}

/** Counts how many of the words contain each letter from a to z. */
function countLetters(words: readonly string[]): Int32Array {
  const counts = new Int32Array(26);
  for (const word of words) {
    for (let position = 0, seen = 0; position < word.length; position++) {
      const letter = word.charCodeAt(position) - 97;
      counts[letter] += 1 - ((seen >> letter) & 1);
      seen |= 1 << letter;
    }
  }
  return counts;
}

function commonestLetter(words: readonly string[], guesses: string): string {
  const counts = countLetters(words);
  for (const guess of guesses) counts[guess.charCodeAt(0) - 97] = -1;
  return String.fromCharCode(97 + counts.indexOf(Math.max(...counts)));
}

export function firstHintWithStrings(words: readonly string[]): StringGame {
  const letter = commonestLetter(words, '');
  const holders = words.filter((word) => word.includes(letter));
  return guessWithStrings({ words: holders, pattern: '_'.repeat(words[0].length) }, letter);
}

/**
 * For each guess of a game that ended on `word`, returns how many words were still possible and the
 * best letter to guess.
 */
export function reviewWithStrings(words: readonly string[], word: string, guesses: string): [number, string][] {
  let left = words;
  return [...guesses].map((guess, turn) => {
    const before = left;
    const places = new RegExp(`^${[...word].map((letter) => (letter === guess ? guess : `[^${guess}]`)).join('')}$`);
    left = before.filter((other) => (word.includes(guess) ? places.test(other) : !other.includes(guess)));
    return [before.length, commonestLetter(before, guesses.slice(0, turn))];
  });
}
