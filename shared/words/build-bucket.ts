import { alphabetOf, NOT_A_LETTER } from './alphabet';
import { Bucket, type ListedEntry, type Numbers } from './bucket';
import { LEVELS, type Level } from './level';
import { arrayFor, keyOrderOf } from './tables';
import { codesOf, lengthOf } from './text';
import type { Entries, WordList } from './word-list';

/** Builds the bucket of a list's entries of one length. Returns undefined if the list has none. */
export function bucketOf(list: WordList, length: number, cluesAreMeanings?: boolean): Bucket | undefined {
  const entries = list.byLength.get(length);
  const keyOrder = (): string => keyOrderOf(bucketsOf(list));
  return entries && indexEntries(entries, list, keyOrder, cluesAreMeanings);
}

/** Builds one bucket for each length of entry in a list. */
export function bucketsOf(list: WordList, cluesAreMeanings?: boolean): Bucket[] {
  let order: string | undefined;
  const keyOrder = (): string => {
    order ??= keyOrderOf(buckets);
    return order;
  };
  const buckets = [...list.byLength.values()].map((entries) => indexEntries(entries, list, keyOrder, cluesAreMeanings));
  return buckets;
}

/** Builds a bucket of some of another's words, which must be in ascending order. It has no clues. */
export function bucketOfSome(words: readonly number[], { cells, length, parts }: Bucket): Bucket {
  const someCells = new Int32Array(words.length * length);
  words.forEach((word, place) => {
    someCells.set(cells.subarray(word * length, (word + 1) * length), place * length);
  });
  return new Bucket({ language: parts.language, length, cells: someCells, characters: parts.characters });
}

export function bucketOfOne({ text, clue, meaning, spelling }: ListedEntry, language: string): Bucket {
  const codes = codesOf(text);
  return new Bucket({
    language,
    length: codes.length,
    cells: new Int32Array(codes),
    characters: charactersByKey(new Set(codes), language),
    clueOf: () => clue ?? meaning,
    cluesAreMeanings: clue === undefined,
    spellingOf: () => spelling,
  });
}

function indexEntries(entries: Entries, list: WordList, keyOrder: () => string, cluesAreMeanings?: boolean): Bucket {
  const { language, spellings, levels } = list;
  // The entries are sorted so that the order of a file's lines affects neither a game nor a bucket's hash.
  const texts = [...entries.keys()].sort();
  const length = lengthOf(texts[0]);
  const { cells, codes } = toCells(texts.join(''), texts.length * length);
  return new Bucket({
    language,
    length,
    cells,
    characters: charactersByKey(codes, language),
    keyOrder,
    clueOf: [...entries.values()].some(Boolean) ? (word) => entries.get(texts[word]) : undefined,
    cluesAreMeanings,
    spellingOf:
      spellings && texts.some((text) => spellings.has(text)) ? (word) => spellings.get(texts[word]) : undefined,
    labels: levels?.size ? Uint8Array.from(texts, (text) => LEVELS.indexOf(levels.get(text) as Level) + 1) : undefined,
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
  return { cells: new (arrayFor(codes[codes.length - 1]))(cells), codes };
}

function charactersByKey(codes: Iterable<number>, language: string): Map<string, string> {
  const alphabet = alphabetOf(language);
  const characters = new Map([[NOT_A_LETTER, '']]);
  for (const code of codes) {
    const character = String.fromCodePoint(code);
    const key = alphabet.keyOf(character) ?? NOT_A_LETTER;
    characters.set(key, (characters.get(key) ?? '') + character);
  }
  // NOT_A_LETTER ties with the first key, and the stable sort keeps it in front.
  const order = alphabet.keys + alphabet.retiredKeys;
  return new Map([...characters].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
}
