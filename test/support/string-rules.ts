// The rules of Hangman in plain strings, sharing no code with the engine, for a to z and accented e.
const plain = (text) => text.replace(/[éê]/g, 'e');
const blanks = (pattern) => pattern.split('_').length - 1;

function patternFor(word, guesses) {
  return [...word].map((each) => (!/[a-z]/.test(plain(each)) || guesses.includes(plain(each)) ? each : '_')).join('');
}

/** Rising by Wicked's three rules. */
export function groupsOf(words, guesses) {
  const counts = new Map();
  for (const word of words) counts.set(patternFor(word, guesses), (counts.get(patternFor(word, guesses)) ?? 0) + 1);
  return [...counts]
    .map(([pattern, count]) => ({ pattern, count }))
    .sort((a, b) => a.count - b.count || blanks(a.pattern) - blanks(b.pattern) || (a.pattern < b.pattern ? -1 : 1));
}

/** True if the word would have given the pattern, the hits and the misses of this view. */
export function agrees(word, { pattern, guesses, missed }) {
  const hits = (guess) => (guess.length === 1 ? plain(word).includes(guess) : plain(word) === guess);
  const isSolved = guesses.some((guess) => guess.length > 1 && hits(guess));
  return (
    guesses.every((guess) => hits(guess) !== missed.includes(guess)) &&
    pattern === (isSolved ? word : patternFor(word, guesses))
  );
}

/** The unguessed letter in the most words, the earliest among equals. */
export function commonestLetter(words, guesses) {
  const count = (letter) => words.filter((word) => plain(word).includes(letter)).length;
  return [...'abcdefghijklmnopqrstuvwxyz']
    .filter((letter) => !guesses.includes(letter))
    .reduce((best, letter) => (count(letter) > count(best) ? letter : best));
}
