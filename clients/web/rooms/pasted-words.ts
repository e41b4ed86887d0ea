// Reads the words that a teacher pastes from a document or a spreadsheet.
import Papa from 'papaparse';
import { t } from '../text';

export interface QuizWord {
  readonly secret: string;
  readonly clue: string;
}

type Row = readonly string[];

/** A dot or a colon between two digits belongs to the entry, as in "2.5 metres". */
const LIST_MARKER = /^(?:\(?\p{Nd}+(?:\)|[.:](?!\p{Nd}))\s*|[•·*–-]\s+)/u;
const BARE_NUMBER = /^\p{Nd}+\s+/u;
/** Numbers and bullets may stand in columns before the words. */
const FILLER = /^[\p{Nd}\p{P}\p{Co}]*$/u;
const BEFORE_CLUE = /\s+[-–—=]\s+|:\s+/;

export function readPastedWords(text: string): QuizWord[] {
  const rows = rowsOf(text);
  const [top = []] = rows;
  const columnNamed = (...names: string[]): number =>
    top.findIndex((cell) => names.some((name) => isSameName(cell.replace(/:$/, ''), name)));
  const wordColumn = columnNamed('word', 'words', t('quizWord'));
  const clueColumn = columnNamed('clue', 'clues', 'meaning', 'definition', 'hint', t('quizClue'));
  // "word" may itself be a word to spell, so it is a heading only with a capital or beside a heading for the clues.
  const hasHeading = wordColumn >= 0 && (clueColumn >= 0 || /^\p{Lu}/u.test(top[wordColumn]));
  const body = rows.slice(hasHeading ? 1 : 0);
  const [first, second] = hasHeading && clueColumn >= 0 ? [wordColumn, clueColumn] : wordAndClueColumns(body);
  const words = body.map((row) => ({ secret: row[first] ?? '', clue: row[second] ?? '' }));
  return withCluesSplit(withoutNumbers(words)).filter(({ secret, clue }) => secret || clue);
}

/** Capitals and accents make no difference, so the Turkish "İpucu" is also "ipucu". */
function isSameName(a: string, b: string): boolean {
  return a.localeCompare(b, 'en', { sensitivity: 'base' }) === 0;
}

/** Excel puts quotes around a cell with a line break. Quotes that do not pair up in that way are only text. */
function rowsOf(text: string): Row[] {
  const lines = text.replace(/\r\n?/g, '\n');
  const format = { delimiter: '\t', newline: '\n' } as const;
  const quoted = Papa.parse<Row>(lines, format);
  const { data } = quoted.errors.length === 0 ? quoted : Papa.parse<Row>(lines, { ...format, fastMode: true });
  return data.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim())).filter((row) => row.some(Boolean));
}

/** The words are in the first column with text, and the clues are in the next one that is not empty. */
function wordAndClueColumns(rows: readonly Row[]): [number, number] {
  const firstColumn = (isWanted: (cell: string, column: number) => boolean): number =>
    Math.min(...rows.map((row) => row.findIndex(isWanted)).filter((column) => column >= 0));
  const words = firstColumn((cell) => !FILLER.test(cell));
  return [words, firstColumn((cell, column) => column > words && cell !== '')];
}

/** A number with no mark after it may belong to the entry, as in "101 Dalmatians", unless every row has one. */
function withoutNumbers(words: readonly QuizWord[]): QuizWord[] {
  const marker = words.length > 1 && words.every(({ secret }) => BARE_NUMBER.test(secret)) ? BARE_NUMBER : LIST_MARKER;
  return words.map(({ secret, clue }) => ({ secret: secret.replace(marker, ''), clue }));
}

/** A document has no columns, so there a clue follows a dash or a colon. */
function withCluesSplit(words: readonly QuizWord[]): readonly QuizWord[] {
  if (words.some(({ clue }) => clue)) return words;
  return words.map(({ secret }) => {
    const mark = BEFORE_CLUE.exec(secret);
    return mark
      ? { secret: secret.slice(0, mark.index), clue: secret.slice(mark.index + mark[0].length) }
      : { secret, clue: '' };
  });
}
