// Where each key of an alphabet stands on the page's keyboard.

/** A layout's rows may name letters that a language lacks, and those are left out. */
const QWERTY = 'qwertyuiopå asdfghjklñöäæø zxcvbnm';
const LAYOUTS: readonly (readonly [languages: string, rows: string])[] = [
  ['fr br co oc wa', 'azertyuiop qsdfghjklm wxcvbn'],
  ['de bs cs dsb gsw hr hsb hu lb rm sk sl sq sr-latn', 'qwertzuiop asdfghjkl yxcvbnm'],
  ['nb nn no', 'qwertyuiopå asdfghjkløæ zxcvbnm'],
  ['tr', 'qwertyuıopğü asdfghjklşi zxcvbnmöç'],
  ['ru ba ce cv kk ky sah tg tt', 'йцукенгшщзхъ фывапролджэ ячсмитьбю'],
  ['uk', 'йцукенгшщзхї фівапролджє ячсмитьбю'],
  ['be', 'йцукенгшўзх фывапролджэ ячсмітьбю'],
];

/** These keys also reveal letters that look nothing like them. Each part is a key, and then those letters. */
export const ALSO_REVEALED: Readonly<Record<string, string>> = {
  ar: 'اءؤئ تة',
  fa: 'ءأؤئ هة',
  he: 'כך מם נן פף צץ',
  el: 'σς',
};

const FEWEST_ROWS = 3;
const MOST_IN_A_ROW = 11;
/** A layout's last row is short, so it has room for this many of the language's own letters. */
const SPARE_PLACES = 3;

/** Gives the rows of the keyboard that the language's speakers type on, if it is one that the page knows. */
export function typewriterRows(language: string, alphabet: string): string[][] | undefined {
  const own = LAYOUTS.find(([languages]) => languages.split(' ').includes(language));
  const layout = own?.[1] ?? (/[a-z]/.test(alphabet) ? QWERTY : undefined);
  if (!layout) return undefined;
  const rows = layout.split(' ').map((row) => [...row].filter((key) => alphabet.includes(key)));
  const others = [...alphabet].filter((key) => !layout.includes(key));
  if (others.length > SPARE_PLACES) return [...rows, ...inRows(others, 1)];
  rows[rows.length - 1].push(...others);
  return rows;
}

export function alphabeticalRows(alphabet: string): string[][] {
  return inRows([...alphabet], FEWEST_ROWS);
}

function inRows(keys: readonly string[], fewestRows: number): string[][] {
  const across = Math.ceil(keys.length / Math.max(fewestRows, Math.ceil(keys.length / MOST_IN_A_ROW)));
  const length = Math.ceil(keys.length / across);
  return Array.from({ length }, (_, row) => keys.slice(row * across, (row + 1) * across));
}

export function alsoRevealedBy(key: string, language: string): string | undefined {
  return ALSO_REVEALED[language]
    ?.split(' ')
    .find((part) => part[0] === key)
    ?.slice(1);
}

export function isRevealed(key: string, pattern: string, language: string): boolean {
  const { compare } = new Intl.Collator(language, { sensitivity: 'base' });
  return [...pattern].some((letter) => compare(letter, key) === 0 || alsoRevealedBy(key, language)?.includes(letter));
}

/** The alphabet decides the text's direction, since a browser cannot tell it from a row of blanks. */
export function directionOf(alphabet: string): 'rtl' | 'ltr' {
  return /[\u0590-\u08ff\p{Script=Adlam}]/u.test(alphabet) ? 'rtl' : 'ltr';
}
