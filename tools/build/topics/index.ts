import { join } from 'node:path';
import { TOPICS_FOLDER } from '../../../files/package-paths';
import { type Alphabet, alphabetOf, findLanguage } from '../../../shared/words/alphabet';
import { type BuiltInEntry, formatBuiltIn } from '../../../shared/words/built-in-format';
import { readEntry } from '../../../shared/words/entry';
import { runCachedTask } from '../cached-task';
import { cldrLocales } from '../cldr';
import { correctionsOf } from './corrections';
import { plainCountryNames } from './country-names';
import { plainEmojiNames } from './emoji-names';
import { EXTRA_PICTURES_BY_TOPIC, itemsIn, PICTURES_BY_TOPIC } from './pictures';

/** A language is left out unless every topic has this many entries. */
const FEWEST_ENTRIES = 12;
const WORD_SOURCES = ['alphabets.json', 'alphabet.ts', 'built-in-format.ts', 'entry.ts', 'letters.ts', 'text.ts'];

/** Writes each language's topic lists as `LANG-TOPIC.txt`. An entry's meaning is its emoji or flag. */
export function buildTopics(): void {
  runCachedTask({
    name: 'topics',
    sources: ['tools/build/topics', 'tools/build/cldr.ts', ...WORD_SOURCES.map((name) => `shared/words/${name}`)],
    make: () => Object.fromEntries(cldrLocales().flatMap(filesOf)),
  });
}

function filesOf(locale: string): [path: string, text: string][] {
  const language = locale.toLowerCase();
  if (findLanguage(language) !== language) return [];
  const countries = plainCountryNames(locale);
  const names = new Map([...plainEmojiNames(locale), ...countries, ...correctionsOf(language)]);
  const topics: [topic: string, pictures: string[]][] = Object.entries(PICTURES_BY_TOPIC).map(([topic, pictures]) => [
    topic,
    [...itemsIn(pictures), ...itemsIn(EXTRA_PICTURES_BY_TOPIC[topic])],
  ]);
  topics.push(['countries', [...countries.keys()]]);
  const lists = topics.map(([topic, pictures]) => ({
    path: join(TOPICS_FOLDER, `${language}-${topic}.txt`),
    entries: entriesOf(pictures, names, alphabetOf(language)),
  }));
  if (lists.some(({ entries }) => entries.length < FEWEST_ENTRIES)) return [];
  return lists.map(({ path, entries }) => [path, formatBuiltIn(entries)]);
}

/** Returns the names that the keys can spell, in sorted order. Of two pictures with one name, the first keeps it. */
function entriesOf(
  pictures: readonly string[],
  names: ReadonlyMap<string, string>,
  alphabet: Alphabet,
): BuiltInEntry[] {
  const entries = new Map<string, BuiltInEntry>();
  for (const picture of pictures) {
    const entry = readEntry(names.get(picture) ?? '', '', alphabet);
    if (entry.ok && !entries.has(entry.value.text)) entries.set(entry.value.text, { ...entry.value, meaning: picture });
  }
  return [...entries.values()].sort((a, b) => (a.text < b.text ? -1 : 1));
}
