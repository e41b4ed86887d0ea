import type { Sense, WordNet } from './wordnet';

const LONGEST_MEANING = 100;

/** A long definition can be cut before one of these phrases and still be true. */
const AFTERTHOUGHT =
  /,? (?:especially|usually|typically|often|such as|including|having|with|used|that|which)\b|: | -- /g;
/** A definition that is cut after one of these words would read as unfinished. */
const LOOSE_END =
  /\b(?:an?|the|and|or|but|is|are|so|such|of|in|on|to|at|by|for|from|with|into|through|over|upon|under)$/;
const SHORTEST_CUT = 30;

const SUFFIXES = `s es e y ed ing er or ly ness ful less ment able ible ant ance ancy ent ence ency ate ation ion ive ty
  ous al ic ish ism ist ize ify age ure ery ary ship hood en th`.split(/\s+/);
const PREFIX = /^(?:un|in|im|ir|il|dis|mis|non|re|en|em|over|under)/;
/** Words that share this many first letters look related, whether or not they are. */
const RELATED_PREFIX_LENGTH = 7;

/**
 * Returns the first part of a definition that is short and does not give the word away, or undefined
 * if no part will do.
 */
export function meaningOf({ word, synset }: Sense, wordNet: WordNet): string | undefined {
  const parts = synset.definition
    .replace(/\s*\([^()]*\)/g, '')
    .replace(/`([^']*)'/g, "'$1'")
    .split(';')
    .map((part) => part.replace(/\s+/g, ' ').replace(/^[ ,:]+|[ ,:]+$/g, ''));
  return [parts[0], ...shortenings(parts[0]), ...parts.slice(1, 2)].find((text) => servesAsClue(text, word, wordNet));
}

/**
 * At the easy level a word's meaning is shown as its clue, so the meaning must be short and must not
 * give the word away.
 */
export function servesAsClue(text: string, word: string, wordNet: WordNet): boolean {
  return text !== '' && text.length <= LONGEST_MEANING && !givesAway(text, word, wordNet);
}

/** Returns the shorter versions of a definition, longest first. */
function shortenings(text: string): string[] {
  return [...text.matchAll(AFTERTHOUGHT)]
    .map(({ index }) => text.slice(0, index))
    .filter((start) => start.length >= SHORTEST_CUT && !LOOSE_END.test(start))
    .reverse();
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
