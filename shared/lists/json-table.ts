import { MAX_LIST_ENTRIES } from '../limits';
import { headingOf, namesEntries } from './heading-words';
import { DATE, most, quoted, type Row, type Table, tooManyEntries } from './table';

const DEEPEST = 16;
const MOST_KEYS = 100;
const SHAPE = 'Save it as ["otter", "heron"], as [{"word": "otter", "clue": "swims"}], or as groups of those.';

type JsonObject = Record<string, unknown>;

/** Reads the strings, objects or rows of every group, however deep. The objects' keys are the headings. */
export function jsonTable(text: string): Table {
  const items: unknown[] = [];
  const unread = new Set<unknown>();
  let groupKey: string | undefined;

  function collect(value: unknown, isInArray: boolean, depth: number): void {
    if (depth > DEEPEST) throw new RangeError(`It is nested more than ${DEEPEST} deep. ${SHAPE}`);
    if (Array.isArray(value) && (!isInArray || value.some(isNested))) {
      for (const item of value) collect(item, true, depth + 1);
    } else if (!isObject(value)) items.push(value);
    else if (!isInArray && most(Object.keys(value), (key) => DATE.test(key))) {
      const rows = Object.entries(value).map(([date, word]) => ({ ...(isObject(word) ? word : { word }), date }));
      collect(rows, false, depth);
    } else {
      const keys = Object.keys(value);
      const groups = groupsOf(value, isInArray);
      if (groups.length === 0) items.push(value);
      if (groups.length === 0 && !isInArray && !keys.some((key) => headingOf(key)?.isSeldomEntry)) unread.add(value);
      for (const key of groups.length > 0 ? keys.filter((key) => isNested(value[key])) : []) {
        if (headingOf(key)?.isSeldomEntry && groups.includes(key)) groupKey ??= key;
        if (groups.includes(key)) collect(value[key], false, depth + 1);
        else unread.add(items[items.push({ [key]: value[key] }) - 1]);
      }
    }
  }

  collect(parse(text), false, 0);
  if (items.length > MAX_LIST_ENTRIES) throw tooManyEntries();
  if (unread.size > 0 && unread.size === items.length) throw new RangeError(`It holds no array of words. ${SHAPE}`);
  const keys = [...new Set(items.flatMap((item) => (isObject(item) && !unread.has(item) ? Object.keys(item) : [])))];
  if (keys.length > MOST_KEYS) throw new RangeError(`Its objects have more than ${MOST_KEYS} keys. ${SHAPE}`);
  const entryKey = keys.find((key) => headingOf(key)?.role === 'entry') ?? keys[0];

  function rowOf(item: unknown, index: number): Row {
    const record = keys.length > 0 && !isNested(item) ? { [entryKey]: item } : item;
    const cells = (isObject(record) ? keys.map((key) => record[key]) : [record].flat()).map(cellOf);
    if (!unread.has(item) && cells.some(Boolean)) return { line: index + 1, cells };
    const flaw = unread.has(item) ? 'is no group of words' : 'holds no text';
    return { line: index + 1, cells: [JSON.stringify(item)], flaw };
  }

  const rows = items.map(rowOf).filter(({ cells }) => cells[0] !== '""');
  return { format: 'json', rows, groupKey, headings: keys.length > 0 ? { line: 0, cells: keys } : undefined };
}

/** Returns the keys of an object that hold more words. An object that has none is one entry. */
function groupsOf(object: JsonObject, isInArray: boolean): string[] {
  const keys = Object.keys(object);
  const isEntry = (key: string): boolean => headingOf(key)?.role === 'entry';
  const nested = keys.filter((key) => isNested(object[key]) && headingOf(key)?.role !== 'clue' && key !== 'tags');
  if (nested.length === 0) return [];
  if (nested.some(namesEntries)) return nested.filter(isEntry);
  const names = keys.filter((key) => isEntry(key) && typeof object[key] === 'string');
  if (names.some(namesEntries) || (isInArray && names.some((key) => !headingOf(key)?.mayNameGroup))) return [];
  if (isInArray && names.length > 0 && !nested.some((key) => isEntry(key) || [object[key]].flat().some(isObject))) {
    throw new RangeError(
      `Its entries could be under ${quoted(names[0])} or ${quoted(nested[0])}. Name that key "word" or "words".`,
    );
  }
  if (nested.length > 1 && nested.every((key) => headingOf(key)?.role === 'language')) {
    throw new RangeError(`Its groups are languages, such as ${quoted(nested[0])}. Save each as a list of its own.`);
  }
  // In {"otter": ["It swims well"]} the key is the entry, and the group is its clues.
  const isFewSentences = (group: unknown): boolean =>
    Array.isArray(group) && group.length <= 5 && most(group, (item) => /\s.*\s/.test(cellOf(item)));
  if (nested.length > 2 && most(nested, (key) => isFewSentences(object[key]))) {
    throw new RangeError(`The group ${quoted(nested[0])} could be an entry with its clues. ${SHAPE}`);
  }
  return nested;
}

/** Of several clues, the first is used. */
function cellOf(value: unknown): string {
  if (Array.isArray(value)) return cellOf(value[0]);
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

function isNested(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

function isObject(value: unknown): value is JsonObject {
  return isNested(value) && !Array.isArray(value);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim() || '[]');
  } catch (error) {
    throw new RangeError(`It is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}. ${SHAPE}`);
  }
}
