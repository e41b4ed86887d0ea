// By default, a mode draws any entry, takes whole words as guesses, counts the wrong ones, and has a daily.
import { accept, refuse } from '../outcome';
import { alphabetOf } from '../words/alphabet';
import { noWordOfLength } from '../words/catalogue';
import { readEntry } from '../words/entry';
import { lengthOf } from '../words/text';
import type { CommonState, CountsByLength, Rules, StateWithWord } from './rules';

const USUAL_LENGTHS = { shortest: 4, longest: 12 };
/** A list with fewer words than this is taken to be a themed list, so entries of every length are drawn from it. */
const LARGE_LIST = 1000;

/** Returns the word lengths to draw from when the player does not ask for a length. */
export function usualLengths(counts: CountsByLength): number[] {
  const usual = [...counts].filter(([length]) => length >= USUAL_LENGTHS.shortest && length <= USUAL_LENGTHS.longest);
  const isLarge = usual.reduce((sum, [, words]) => sum + words, 0) >= LARGE_LIST;
  return isLarge ? usual.map(([length]) => length) : [...counts.keys()];
}

export const DEFAULT_RULES = {
  options: ['length', 'level'],
  drawsWord: true,
  movesNeedList: false,
  hasDaily: true,
  measure: 'misses',
  result: ({ guesses, word }) => guesses.filter((guess) => guess !== word).length,
  playable: (bucket) => bucket.words,
  whyUnplayable: 'This mode cannot play that entry.',

  lengthsFor(counts, { length }) {
    if (counts.size === 0)
      return refuse('no_word_of_length', 'This mode can play no entry of the list. Choose another.');
    if (length === undefined) return accept(usualLengths(counts));
    return counts.has(length) ? accept([length]) : refuse('no_word_of_length', noWordOfLength(length, counts.keys()));
  },

  start({ language }, _options, draw): StateWithWord {
    const { text: word, ...about } = draw();
    return { language, status: 'playing', guesses: [], word, ...about };
  },

  readGuess({ word, language }, text) {
    const guess = readEntry(text, '', alphabetOf(language));
    if (guess.ok && lengthOf(guess.value.text) === lengthOf(word)) return accept(guess.value.text);
    return refuse('invalid_guess', `Guess a word of ${lengthOf(word)} letters.`);
  },

  hint: () => refuse('no_hint', 'This mode has no hints. Make a guess.'),
  resign: <State extends CommonState>(game: State) => accept<State>({ ...game, status: 'lost', resigned: true }),
  review: ({ guesses, word }) => ({ moves: guesses.map((guess) => ({ guess, hit: guess === word })) }),
} as const satisfies Omit<Rules<StateWithWord, unknown>, 'guess' | 'view' | 'answer'>;
