import type { WordNet } from './wordnet';

const LONGEST_MEANING = 100;

const SUFFIXES = `s es e y ed ing er or ly ness ful less ment able ible ant ance ancy ent ence ency ate ation ion ive ty
  ous al ic ish ism ist ize ify age ure ery ary ship hood en th`.split(/\s+/);
const PREFIX = /^(?:un|in|im|ir|il|dis|mis|non|re|en|em|over|under)/;
/** Words that share this many first letters look related, whether or not they are. */
const RELATED_PREFIX_LENGTH = 7;

/**
 * At the easy level a word's meaning is shown as its clue, so the meaning must be short and must not
 * give the word away.
 */
export function servesAsClue(text: string, word: string, wordNet: WordNet): boolean {
  return text !== '' && text.length <= LONGEST_MEANING && !givesAway(text, word, wordNet);
}

/**
 * A text gives a word away if it contains the word, both its halves, or a word with the same root,
 * such as "decide" for "decision".
 */
function givesAway(text: string, word: string, wordNet: WordNet): boolean {
  const relatives = wordNet
    .sensesOf(word)
    .flatMap(({ synset }) => synset.derived().flatMap(({ synonyms }) => synonyms))
    .filter((relative) => relative.slice(0, 3) === word.slice(0, 3) && !relative.includes('_'));
  const wordRoots = new Set([word, ...relatives].flatMap(rootsOf));
  const lower = text.toLowerCase();
  const textRoots = (lower.match(/\b(?!(?:the|for|and)\b)[a-z]{3,}/g) ?? []).flatMap(rootsOf);
  const isFirstHalf = (root: string): boolean => word.startsWith(root) && textRoots.includes(word.slice(root.length));
  const beginsAlike = (root: string): boolean =>
    root.slice(0, RELATED_PREFIX_LENGTH) === word.slice(0, RELATED_PREFIX_LENGTH);
  return (
    lower.includes(word) || textRoots.some((root) => wordRoots.has(root) || isFirstHalf(root) || beginsAlike(root))
  );
}

/** Returns the word's possible stems, found by removing up to two suffixes and one prefix. */
function rootsOf(word: string): string[] {
  const shorter = (form: string): string[] =>
    SUFFIXES.filter((ending) => form.endsWith(ending)).map((ending) => form.slice(0, -ending.length));
  const stems = [word, ...shorter(word), ...shorter(word).flatMap(shorter)];
  const roots = stems.map((stem) => stem.replace(/(.)\1$|i$/, '$1')).filter((root) => root.length >= 3);
  return [...roots, ...roots.map((root) => root.replace(PREFIX, '')).filter((root) => root.length >= 4)];
}
