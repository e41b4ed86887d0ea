// The lines of a list without headings may share one of these patterns. layouts.ts decides when one applies.
import { DATE, most } from './table';

export interface Layout {
  /** The description completes a sentence that starts with "the lines". */
  readonly looks: string;
  readonly sign: RegExp;
  /** Returns false if the lines that have the sign can be read in two ways, so that the file is refused. */
  isClear?(texts: readonly string[]): boolean;
}

export const PART_OF_SPEECH = String.raw`\((?:n|v|adj|adv|prep|noun|verb|adjective|adverb)\.?\)`;
/** Matches `- `, `•` and `- [x] `. */
export const BULLET = /^(?:[-*+>–—]\s+|[•·▪■●○◦‣⁃►▶➢➤→✓✔☐☑・\uf0a7\uf0b7]\s*)+(?:\[[ xX]\]\s+)?/;
/** Matches `1. `, `(1) `, `1.2 `, `1 - ` and `１、`, in the digits of any script. */
const NUMBERING =
  /^[([]?\p{Nd}{1,7}(?:(?:\.\d+)*[. ]?[)\].](?:\s+|-\s*|(?=[^\s!-@]))|(?:\.\d+)+\s+(?=\D)|[．、）]\s*| ?[-–—:]\s+)/u;
const LEADING_NUMBER = /^#?(\d[\d,]*)\s+(?=\D)/;
const FINAL_NUMBER = /(?<=\S) +(\d[\d.,]*)%?(?: +\d[\d.,]*%?)*$/;
/** Tells a clue such as "A fast swimmer" from a title such as "Age of Ultron", by a main word in small letters. */
const PROSE = /^[\p{Ll}\p{Lo}]|[\s"(](?!(?:an?|and|at|by|for|from|in|of|on|the|to|with) )[\p{Ll}\p{Lo}]/u;

/** A mark stands before the entry, and is taken off. */
const MARKS: readonly Layout[] = [
  { looks: 'are numbered', sign: NUMBERING },
  { looks: 'have a bullet', sign: BULLET },
  { looks: 'begin with a mark', sign: /^(?:[-*+](?=[^\s!-@][^*]*$)|\p{Extended_Pictographic}\P{L}{0,10} )/u },
  { looks: 'are lettered', sign: /^(?:\(?(?:\p{L}|[ivxl]+)\)|[①-⑳])\s*/iu },
  { looks: 'begin with an initial', sign: /^([a-z]|[ivxl]+)\.\s+/i, isClear: () => false },
  { looks: 'begin with a number', sign: LEADING_NUMBER, isClear: areRowNumbersOrCounts },
];

/** The clue is the text after one of these signs, or the text that the sign's pattern captures. */
export const CLUE_SIGNS: readonly Layout[] = [
  { looks: 'have a clue after a sign', sign: /(?<=[^\s\d])\s*(?:::|=>|-+>|→|=|：)\s*/ },
  {
    looks: 'have a dash in the middle',
    sign: /(?<=\S)(?:\s+(?:--?|[–—])\s*|-\s+|\s*—\s*)(?=\S)/,
    isClear: (texts) => haveProseAfter(/^(?:\S+ ){0,2}\S+ ?[-–—]+ ?/, texts),
  },
  {
    looks: 'have a colon in the middle',
    sign: /(?<=[^\s\d])\s*:(?!\/\/)\s*(?=\S)/,
    isClear: (texts) => haveProseAfter(/^\S+ ?: ?/, texts) || most(texts, (text) => /^[^:]+:\S/.test(text)),
  },
  { looks: 'have a part of speech in brackets', sign: new RegExp(`\\s${PART_OF_SPEECH}:?\\s+(?:[-–—:=]\\s*)?(?=\\S)`) },
  { looks: 'end in brackets', sign: /(?<=\S)\s*\(([^()]{3,})\)$/ },
  { looks: 'have a wide gap', sign: /(?<=[^\s.!?]) {3,}(?=[^\s\d])/ },
];

/** A count after the entry is taken off. */
const COUNT: Layout = {
  looks: 'end in a number',
  sign: FINAL_NUMBER,
  isClear: (texts) => areCounts(texts.map((text) => FINAL_NUMBER.exec(text)?.[1] ?? '')),
};

/** An optional ending is taken off, and a line that lacks it is still read. */
export const OPTIONAL_ENDINGS: readonly Layout[] = [
  { looks: 'end in a comma or semicolon', sign: /(?<=^[^,;]+)[,;]+$/ },
  { looks: "have a spelling dictionary's flags", sign: /(?<=\p{Ll})\/[A-Z][A-Z\d]*$/u },
];

/** A file that has one of these layouts is refused. */
const REFUSED: readonly Layout[] = Object.entries({
  'are markup': /<\/?[a-z][^<>]*>/i,
  'begin with a date': new RegExp(`${DATE.source}\\W`, 'i'),
  'are source code':
    /^["'`].*["'`]\s*[,;]$|^[[\]{}(),;]+$|^\{|["']\s*:\s*["'[{\d]|["'],\s*["']|["'][\]})];?,?$|^'[^']+'$/,
  'hold several entries': /^(?:[^\s,;:=|]+(?: [^\s,;:=|]+)?[,;] ?){4}|\S\s+\d+[.)]\s+\S/,
  'hold a group of entries': /^\p{Lu}[^:,]{1,30}: (?:[^\s,]+(?: [^\s,]+)?, ){2,}[^\s,.]+(?: [^\s,.]+)?$/u,
  'have columns, as a .csv file does':
    /(?<=[^\d\s])[,;](?=[^\s"]|"\S)|(?<=^\d+)[,;][^\d\s]|(?<=^[^\s,;]+) ?[,;] (?!.*[.!?]["']?$)/,
  'name a part of speech': /\s(?:n|v|adj|adv|prep)\.(?:[\s,]|$)|(?<=^\p{Ll}+) [A-Z]{1,5}$/u,
  'hold a symbol': /[/\\|~^@#={}[\]<>]| (?:\.{3,}|…) \S|\.{5}|(?<=^[^*]+\w)\*+(?:\s|$)/,
}).map(([looks, sign]) => ({ looks, sign, isClear: () => false }));

/** Where tabs have already parted the clues, only markup, dates and marks are looked for in the entries. */
export const BESIDE_CLUES = [...REFUSED.slice(0, 2), ...MARKS];
export const ALL_LAYOUTS = [...BESIDE_CLUES, ...CLUE_SIGNS, ...OPTIONAL_ENDINGS, COUNT, ...REFUSED.slice(2)];

function haveProseAfter(start: RegExp, texts: readonly string[]): boolean {
  return most(texts, (text) => start.test(text) && PROSE.test(text.replace(start, '')));
}

/** Row numbers rise by ones from the start, so "10 green bottles" above "9 lives" is not numbered. */
function areRowNumbersOrCounts(texts: readonly string[]): boolean {
  const cells = texts.map((text) => LEADING_NUMBER.exec(text)?.[1] ?? '');
  const steps = cells.slice(1).map((cell, index) => Number(cell) - Number(cells[index]));
  return (Number(cells[0]) <= 1 && most(steps, (step) => step === 1)) || areCounts(cells);
}

/** Numbers are counts if the list is long, or if they fall from above 100. A list of years is neither. */
export function areCounts(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => Number.parseFloat(cell.replaceAll(',', '')));
  if (numbers.every((number) => Number.isInteger(number) && number >= 1000 && number <= 2100)) return false;
  const falls = numbers.every((number, index) => index === 0 || number <= numbers[index - 1]);
  return numbers.length >= 150 || (falls && (numbers[0] > 100 || !Number.isInteger(numbers[0])));
}
