// This script writes shared/words/alphabets.json. Run it with `npx tsx tools/write-alphabets.ts` on Node 24 or later.
// The file is committed, not built, because stored games depend on it and Intl's answers change between Node versions.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../files/package-paths';
import { findKey } from '../shared/words/letters';
import { normalise } from '../shared/words/text';
import { cldrLocales, countryNames, emojiNames, exemplarsOf } from './build/cldr';

/** A language with more letters than this cannot be played from an on-screen keyboard. Korean has 11,172 syllables. */
const MOST_KEYS = 400;
/**
 * With fewer sample names than this, a letter's absence from the names does not show that the language never uses it.
 */
const ENOUGH_NAMES = 1000;
/**
 * Intl tells the letters in each group apart, but people type one for another when their keyboard lacks the right one.
 */
const LOOKALIKES = ['يیى', 'كک', 'هہھ', 'ңӊ', 'ӑă', 'ӗĕ', 'ҫç', 'ӳÿ', 'ɛεԑ', 'ɔᴐͻ', 'əǝ', 'iı', 'lŀ', 'রৰ'];
/** Of the Japanese kana that share a key, people type the full-sized hiragana, not the small forms or katakana. */
const UNTYPED_KANA = /[ぁぃぅぇぉっゃゅょゎゕゖ\p{sc=Katakana}]/u;
const LETTER = /(?!\p{Ideographic})[\p{L}\p{M}]/u;
const PLAIN_LATIN = /[a-z]/;
const KANA_SIGN = /[々ゝー]/;
const SCRIPTS =
  'Adlm Arab Armn Beng Cyrl Deva Ethi Geor Grek Gujr Guru Hebr Khmr Knda Laoo Mlym Mymr Orya Sinh Syrc Taml Telu Tfng Thaa Thai Tibt'
    .split(' ')
    .map((script) => new RegExp(`\\p{sc=${script}}`, 'u'));

/** Returns a collator that treats two characters as equal when speakers of the language see them as one letter. */
function letterCollator(locale: string): Intl.Collator {
  // English is the fallback for a language that Intl lacks, so that the result never depends on the machine's locale.
  return new Intl.Collator([locale, 'en'], { sensitivity: 'base' });
}

/** Returns the distinct letters of a text. Combining marks count when they carry a sound, as Hindi's vowels do. */
function lettersIn(text: string, locale: string): string[] {
  const { compare } = letterCollator(locale);
  const small = text
    .replace(/\\u[0-9A-F]{4}/g, '')
    .toLocaleLowerCase(locale)
    .normalize();
  return [...new Set(small)].filter((letter) => LETTER.test(letter) && compare(letter, '') !== 0);
}

/** Sorts letters into groups that Intl finds equal. Each group keeps the order given. */
function groupsOf(letters: readonly string[], locale: string): string[][] {
  const { compare } = letterCollator(locale);
  const groups: string[][] = [];
  for (const letter of [...letters].sort(compare)) {
    const last = groups.at(-1);
    if (last && compare(last[0], letter) === 0) last.push(letter);
    else groups.push([letter]);
  }
  return groups;
}

/**
 * Picks one keyboard key for each group of equal letters: the letter that heads a dictionary's
 * section, or else the plainest.
 */
function ownKeys(locale: string): string[] {
  const { exemplarCharacters, index = '' } = exemplarsOf(locale);
  const headings = lettersIn(index, locale);
  const isPlain = (letter: string): boolean => PLAIN_LATIN.test(letter) || headings.includes(letter);
  const rank = (letter: string): number => (UNTYPED_KANA.test(letter) ? 2 : isPlain(letter) ? 0 : 1);
  const { compare } = new Intl.Collator([locale, 'en']);
  const letters = lettersIn(exemplarCharacters, locale).sort((a, b) => rank(a) - rank(b) || compare(a, b));
  return groupsOf(letters, locale).map(([key]) => key);
}

/**
 * Returns the extra letters that loanwords need: all of a to z or, in another script, the letters
 * that CLDR's country and emoji names use.
 */
function borrowedLetters(locale: string, keys: readonly string[]): string[] {
  if (keys.some((key) => PLAIN_LATIN.test(key))) return [...'abcdefghijklmnopqrstuvwxyz'];
  const script = SCRIPTS.find((script) => keys.some((key) => script.test(key)));
  const names = [...countryNames(locale).values(), ...emojiNames(locale).values()];
  const unproven = names.length < ENOUGH_NAMES ? (exemplarsOf(locale).auxiliary ?? '') : '';
  const known = new Map(keys.map((key) => [key, key]));
  const isLookalike = (letter: string): boolean =>
    LOOKALIKES.some((group) => group.includes(letter) && [...group].some((other) => known.has(other)));
  return lettersIn(names.join(' ') + unproven, locale)
    .filter((letter) => script?.test(letter) && !isLookalike(letter))
    .sort();
}

/** Returns every letter that can appear in a normalised entry. */
function allLetters(): string[] {
  const characters = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
  return characters.filter((character) => LETTER.test(character) && normalise(character, 'en') === character);
}

/** Finds the forms of one letter that Unicode decomposition does not unify, such as σ and ς, o and ø, or か and カ. */
function variantsOf(keys: ReadonlySet<string>, letters: readonly string[]): string[] {
  const undecomposed = lettersIn(letters.join(' '), 'en').filter((letter) => letter.normalize('NFKD') === letter);
  const groups = groupsOf(undecomposed, 'en').filter((group) => group.length > 1 && group.some((key) => keys.has(key)));
  return [...groups.map((group) => group.join('')), ...LOOKALIKES];
}

/** Lists each key with the letters that equal it in this language but that `findKey` would not map to it. */
function exceptionsOf(locale: string, keys: string[], letters: string[], variants: string[]): string[] {
  const known = new Map(keys.map((key) => [key, key]));
  return groupsOf([...keys, ...letters], locale).flatMap(([key, ...equals]) => {
    if (!known.has(key)) return [];
    const others = equals.filter((letter) => findKey(letter, known, variants) !== key);
    return others.length > 0 ? [key + others.join('')] : [];
  });
}

/** Shortens consecutive letters to a range, so `abcde` becomes `a-e`. */
function withRuns(keys: readonly string[]): string {
  const follows = (place: number): boolean =>
    keys[place]?.codePointAt(0) === (keys[place - 1]?.codePointAt(0) ?? 0) + 1;
  return keys
    .map((key, place) => (follows(place) && follows(place + 1) ? '-' : key))
    .join('')
    .replace(/-+/g, '-');
}

function keysByLocale(): Map<string, string[]> {
  const ownByTag = new Map<string, string>();
  const found = new Map<string, string[]>();
  for (const locale of cldrLocales()) {
    const own = ownKeys(locale);
    const subtags = locale.split('-');
    const inherited = subtags.map((_, end) => ownByTag.get(subtags.slice(0, end).join('-'))).findLast(Boolean);
    if (own.length === 0 || own.length > MOST_KEYS || own.join('') === inherited) continue;
    ownByTag.set(locale, own.join(''));
    const keys = groupsOf([...own, ...borrowedLetters(locale, own)], locale).map(([key]) => key);
    found.set(
      locale,
      keys.sort((a, b) => Number(KANA_SIGN.test(a)) - Number(KANA_SIGN.test(b))),
    );
  }
  return found;
}

const letters = allLetters();
const alphabets = keysByLocale();
const variants = variantsOf(new Set([...alphabets.values()].flat()), letters);
const languages = Object.fromEntries(
  [...alphabets].map(([locale, keys]) => [
    locale.toLowerCase(),
    [withRuns(keys), ...exceptionsOf(locale, keys, letters, variants)].join(' '),
  ]),
);
writeFileSync(
  join(PACKAGE_ROOT, 'shared/words/alphabets.json'),
  `${JSON.stringify({ languages, variants }, undefined, 2)}\n`,
);
