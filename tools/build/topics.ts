import { join } from 'node:path';
import { TOPICS_FOLDER } from '../../files/package-paths';
import { type Alphabet, alphabetOf, findLanguage } from '../../shared/words/alphabet';
import { readEntry } from '../../shared/words/entry';
import { lengthOf, normalise } from '../../shared/words/text';
import { runCachedTask } from './cached-task';
import { cldrLocales, countryNames, emojiNames } from './cldr';
import { ANIMAL_HEADS, DEPENDENCIES, FACES, MISNAMED, PICTURES_BY_TOPIC } from './topic-pictures';

/** A language is left out unless every topic has this many entries. */
const FEWEST_ENTRIES = 12;
const SHORTEST_NAME = 3;
const LONGEST_NAME = 20;
const WORD = "[\\p{L}\\p{M}\\p{Cf}']+";
/**
 * A plain name has one or two words, perhaps joined by a short link as in "pomme de terre", and no
 * digit, bracket or comma.
 */
const PLAIN_NAME = new RegExp(`^${WORD}(?:([ -])(?:\\p{Ll}{1,2}\\1)?${WORD})?$`, 'u');
const FLAG_LETTER_OFFSET = 0x1f1a5;

type Named = readonly [picture: string, name: string];

/** Writes each language's topic lists as `LANG-TOPIC.txt`, in sorted lines that hold a name, a tab and an emoji. */
export function buildTopics(): void {
  runCachedTask({
    name: 'topics',
    sources: [
      ...['topics', 'topic-pictures', 'cldr'].map((name) => `tools/build/${name}.ts`),
      ...['alphabets.json', 'alphabet.ts', 'entry.ts', 'letters.ts', 'text.ts'].map((name) => `shared/words/${name}`),
    ],
    make: () => Object.fromEntries(cldrLocales().flatMap(filesOf)),
  });
}

function filesOf(locale: string): [path: string, text: string][] {
  const language = locale.toLowerCase();
  if (findLanguage(language) !== language) return [];
  const lists = Object.entries(namesByTopic(locale)).map(([topic, names]) => ({
    path: join(TOPICS_FOLDER, `${language}-${topic}.txt`),
    lines: linesOf(names, alphabetOf(language)),
  }));
  if (lists.some(({ lines }) => lines.length < FEWEST_ENTRIES)) return [];
  return lists.map(({ path, lines }) => [path, lines.join('')]);
}

function namesByTopic(locale: string): Record<string, Named[]> {
  const names = emojiNames(locale);
  const named = (pictures: string): Named[] =>
    itemsIn(pictures).map((picture) => [picture, normalise(names.get(picture.replace('\ufe0f', '')) ?? '', locale)]);
  const face = sharedPart(named(FACES).map(([, name]) => name));
  const faces = named(ANIMAL_HEADS).filter(([, name]) => name.includes(' ') || (face && name.includes(face)));
  const unfit = [...faces.map(([picture]) => picture), ...itemsIn(MISNAMED[locale] ?? '')];
  const topics = Object.entries(PICTURES_BY_TOPIC).map(([topic, pictures]) => [
    topic,
    named(pictures).filter(([picture]) => !unfit.includes(picture)),
  ]);
  const countries = [...countryNames(locale)].filter(([code]) => !itemsIn(DEPENDENCIES).includes(code));
  return { ...Object.fromEntries(topics), countries: countries.map(([code, name]) => [flagOf(code), name]) };
}

function linesOf(names: readonly Named[], alphabet: Alphabet): string[] {
  const pictureByText = new Map<string, string>();
  for (const [picture, name] of names) {
    const entry = readEntry(name, '', alphabet);
    if (entry.ok && isShortAndPlain(entry.value.text) && !pictureByText.has(entry.value.text)) {
      pictureByText.set(entry.value.text, picture);
    }
  }
  return [...pictureByText].map(([text, picture]) => `${text}\t${picture}\n`).sort();
}

function isShortAndPlain(text: string): boolean {
  return PLAIN_NAME.test(text) && lengthOf(text) >= SHORTEST_NAME && lengthOf(text) <= LONGEST_NAME;
}

/**
 * Finds the longest run of letters that most of the names contain, such as "gesicht" in
 * "hundegesicht" and "katzengesicht".
 */
function sharedPart(names: readonly string[]): string | undefined {
  const runs = names.flatMap((name) =>
    [...name.matchAll(/(?=([\p{L}\p{M}]{2,}))/gu)].flatMap(([, rest]) =>
      Array.from({ length: rest.length - 1 }, (_, cut) => rest.slice(0, rest.length - cut)),
    ),
  );
  return runs
    .filter((run) => names.filter((name) => name.includes(run)).length > names.length / 2)
    .sort((a, b) => b.length - a.length)[0];
}

function flagOf(countryCode: string): string {
  return String.fromCodePoint(...[...countryCode].map((letter) => letter.charCodeAt(0) + FLAG_LETTER_OFFSET));
}

function itemsIn(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}
