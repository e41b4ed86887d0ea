import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { isLetter, letterCollator } from '../../shared/words/letters';

const CLDR = join(dirname(require.resolve('cldr-misc-full/package.json')), 'main');
/** Past this a script is no keyboard to guess from: Korean has 11,172 syllables. */
const MOST_KEYS = 400;

/** Writes each language's keys: its CLDR exemplar letters, one for each set that Intl finds equal. */
export function buildAlphabets(): void {
  const keysByLanguage: Record<string, string> = {};
  for (const locale of readdirSync(CLDR).sort()) {
    const subtags = locale.toLowerCase().split('-');
    const keys = keysOf(locale);
    const inherited = subtags.map((_, end) => keysByLanguage[subtags.slice(0, end).join('-')]).findLast(Boolean);
    if (keys.length > 0 && keys.length <= MOST_KEYS && keys.join('') !== inherited) {
      keysByLanguage[subtags.join('-')] = keys.join('');
    }
  }
  writeFileSync(join(PACKAGE_ROOT, 'shared/words/alphabets.generated.json'), JSON.stringify(keysByLanguage));
}

function keysOf(locale: string): string[] {
  const { main } = JSON.parse(readFileSync(join(CLDR, locale, 'characters.json'), 'utf8'));
  const { exemplarCharacters, index = '' } = main[locale].characters;
  const collator = letterCollator(locale);
  const lettersIn = (set: string): string[] =>
    [
      ...set
        .replace(/\\u[0-9A-F]{4}/g, '')
        .toLocaleLowerCase(locale)
        .normalize('NFC'),
    ].filter((character) => isLetter(character, collator) && !/\p{Ideographic}/u.test(character));
  // Of equal letters, the key is the one that heads a dictionary's section, or else the plainest.
  const headings = lettersIn(index);
  const rank = (letter: string): number => (headings.includes(letter) ? 0 : 1);
  const plainestFirst = new Intl.Collator([locale, 'en']);
  return lettersIn(exemplarCharacters)
    .sort((a, b) => collator.compare(a, b) || rank(a) - rank(b) || plainestFirst.compare(a, b))
    .filter((letter, place, sorted) => place === 0 || collator.compare(sorted[place - 1], letter) !== 0);
}
