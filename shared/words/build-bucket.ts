import { alphabetOf, NOT_A_LETTER } from './alphabet';
import { Bucket } from './bucket';
import type { Entry } from './entry';
import { type Numbers, narrowed } from './numbers';
import type { Entries, WordList } from './parse-list';
import { lengthOf } from './text';

/** The list's entries of one length, or undefined if it has none. */
export function bucketOf(list: WordList, length: number): Bucket | undefined {
  const entries = list.byLength.get(length);
  return entries && indexEntries(entries, list.language);
}

export function bucketOfOne(entry: Entry, language: string): Bucket {
  return indexEntries(new Map([[entry.text, entry.clue]]), language);
}

export function indexEntries(entries: Entries, language: string): Bucket {
  // Sorted, so that the order of a file's lines changes neither a game nor a bucket's hash.
  const texts = [...entries.keys()].sort();
  const length = lengthOf(texts[0]);
  const { cells, codes } = toCells(texts.join(''), texts.length * length);
  return new Bucket({
    language,
    length,
    cells,
    characters: charactersByKey(codes, language),
    columns: new Map(),
    clueOf: [...entries.values()].some(Boolean) ? (word) => entries.get(texts[word]) : undefined,
  });
}

function toCells(text: string, count: number): { cells: Numbers; codes: number[] } {
  const cells = new Int32Array(count);
  const seen: boolean[] = [];
  const codes: number[] = [];
  for (let index = 0, cell = 0; cell < count; cell++) {
    const code = text.codePointAt(index) as number;
    index += code > 0xffff ? 2 : 1;
    cells[cell] = code;
    if (seen[code] === true) continue;
    seen[code] = true;
    codes.push(code);
  }
  codes.sort((a, b) => a - b);
  return { cells: narrowed(cells, codes[codes.length - 1]), codes };
}

function charactersByKey(codes: readonly number[], language: string): Map<string, string> {
  const alphabet = alphabetOf(language);
  const characters = new Map([[NOT_A_LETTER, '']]);
  for (const code of codes) {
    const character = String.fromCodePoint(code);
    const key = alphabet.keyOf(character) ?? NOT_A_LETTER;
    characters.set(key, (characters.get(key) ?? '') + character);
  }
  // NOT_A_LETTER ties with the first key, and stays ahead of it.
  return new Map([...characters].sort(([a], [b]) => alphabet.keys.indexOf(a) - alphabet.keys.indexOf(b)));
}
