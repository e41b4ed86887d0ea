import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_LANGUAGES } from '../../files/built-in-lists';
import { readList, resolveListFile } from '../../files/list-file';
import { PACKAGE_ROOT, TOPICS_FOLDER } from '../../files/package-paths';
import { normalise } from '../../shared/words/text';
import { correctionsOf } from '../../tools/build/topics/corrections';
import { EXTRA_PICTURES_BY_TOPIC, itemsIn, PICTURES_BY_TOPIC } from '../../tools/build/topics/pictures';
import { gameOfSecret, isWonByKeys } from '../support/scripts';

const TOPICS = ['animals', 'countries', 'food', 'sport', 'things', 'travel'];
const names = readdirSync(TOPICS_FOLDER).map((file) => file.replace('.txt', ''));
const languageOf = (name) => name.slice(0, name.lastIndexOf('-'));
const languages = [...new Set(names.map(languageOf))];

function rowsOf(name) {
  const lines = readFileSync(join(TOPICS_FOLDER, `${name}.txt`), 'utf8').split('\n');
  return lines.slice(0, -1).map((line) => line.split('\t'));
}

/** Maps each picture in a language's lists to its name, as a finished game shows it. */
function namesIn(language) {
  const rows = TOPICS.flatMap((topic) => rowsOf(`${language}-${topic}`));
  return new Map(rows.map(([text, picture, , spelling]) => [picture, spelling ?? text]));
}

test('over 100 languages have all six topics', () => {
  expect(languages.length).toBeGreaterThan(100);
  expect(names.toSorted()).toEqual(languages.flatMap((tag) => TOPICS.map((topic) => `${tag}-${topic}`)).sort());
});

test.each([...DEFAULT_LANGUAGES.map((language) => [language, []]), ['ja', ['🦟']]])(
  '%s names every picture but %j',
  (language, unnamed) => {
    const missing = Object.keys(PICTURES_BY_TOPIC).flatMap((topic) => {
      const listed = rowsOf(`${language}-${topic}`).map(([, picture]) => picture);
      const pictures = itemsIn(`${PICTURES_BY_TOPIC[topic]} ${EXTRA_PICTURES_BY_TOPIC[topic]}`);
      return pictures.filter((picture) => !listed.includes(picture));
    });
    expect(missing).toEqual(unnamed);
  },
);

test('every language has all 197 countries', () => {
  expect(languages.filter((language) => rowsOf(`${language}-countries`).length !== 197)).toEqual([]);
});

test.each(itemsIn('🦁 🐕 🐈 🐎 🐟 🐦 🐒 🍌 🍞'))('every language names %s', (picture) => {
  expect(languages.filter((language) => !namesIn(language).has(picture))).toEqual([]);
});

test('every correction is in a list', () => {
  const files = readdirSync(join(PACKAGE_ROOT, 'tools/build/topics/corrections'));
  expect(files.length).toBeGreaterThan(DEFAULT_LANGUAGES.length);
  const unused = files.flatMap((file) => {
    const language = file.replace('.txt', '');
    const listed = namesIn(language);
    const isUsed = ([picture, name]) => normalise(listed.get(picture) ?? '', language) === normalise(name, language);
    return [...correctionsOf(language)].flatMap((correction) => (isUsed(correction) ? [] : `${file} ${correction}`));
  });
  expect(unused).toEqual([]);
});

test('every entry is listed once, as it plays, has a picture, and is won by its keys', () => {
  const failures = names.flatMap((name) => {
    const seen = new Set();
    const isSound = ([text, picture]) => {
      const game = gameOfSecret(text, languageOf(name)).value;
      return (
        game?.word === text && !seen.has(text) && seen.add(text) && /^\p{Emoji}/u.test(picture) && isWonByKeys(game)
      );
    };
    return rowsOf(name).flatMap((row) => (isSound(row) ? [] : `${name} ${row}`));
  });
  expect(failures).toEqual([]);
}, 60_000);

describe.each([
  ['a name as CLDR has it', ['en 🦦 otter', 'fr 🥔 pomme de terre', 'ja 🐧 ペンギン']],
  ['the animal, not its face', ['fr 🦁 lion', 'sv 🦁 lejon', 'ru 🐺 волк', 'ja 🦁 ライオン', 'pl 🦁 lew', 'cs 🦁 lev']],
  ['an animal of two words', ['ar 🦓 حمار وحشي', 'fr 🦝 raton laveur', 'vi 🦒 hươu cao cổ']],
  ['a name of two letters', ['ja 🐕 イヌ', 'ja 🐈 ネコ', 'de 🥚 Ei', 'tr 🐎 at', 'en 🐂 ox']],
  ['a name without its gloss', ['hi 🍌 केला', 'lt 🦂 skorpionas', 'es 🇲🇲 Myanmar', 'en 🇲🇲 Myanmar']],
  ['the thing, not its drawing', ['es 🧀 queso', 'de 🍎 Apfel', 'nl 🍯 honing', 'fi 🍚 riisi', 'es ⚽ fútbol']],
  ['a sign inside a word', ['ca 🦍 goril·la', 'he 🦒 ג׳ירף', 'he 🇨🇱 צ׳ילה']],
  ['a long country', ['es 🇰🇵 Corea del Norte', 'es 🇰🇷 Corea del Sur', 'en 🇦🇪 United Arab Emirates']],
  [
    'both Congos',
    [
      'en 🇨🇩 Democratic Republic of the Congo',
      'en 🇨🇬 Republic of the Congo',
      'cs 🇨🇩 Kongo-Kinshasa',
      'lv 🇨🇬 Kongo-Brazavila',
    ],
  ],
  ["a country's plain name", ['en 🇵🇸 Palestine', 'en 🇹🇹 Trinidad and Tobago', 'fil 🇹🇹 Trinidad at Tobago']],
  ['kana for ideographs', ['ja 🐎 ウマ', 'ja 🇯🇵 にほん']],
  ['a mended spelling', ['ar 🦔 قنفذ', 'hi 👗 पोशाक', 'id 🐧 penguin', 'pt 🎡 roda-gigante', 'ne 🐖 सुँगुर']],
  ['capitals where they belong', ['de 🦁 Löwe', 'lb 🐕 Hond', 'tr 🇮🇹 İtalya', 'en 👕 T-shirt', 'sw 🦩 flamingo']],
])('the lists have %s', (_kind, cases) => {
  test.each(cases)('%s', (expected) => {
    const [language, picture] = expected.split(' ');
    expect(`${language} ${picture} ${namesIn(language).get(picture)}`).toBe(expected);
  });
});

test('an entry plays in small letters, and keeps its capitals as its spelling', () => {
  const { byLength, spellings } = readList(resolveListFile('en-countries'));
  expect([byLength.get(5).get('kenya'), spellings.get('kenya')]).toEqual(['🇰🇪', 'Kenya']);
});

test.each(['en-countries', 'ru-countries', 'tr-countries', 'de-animals', 'de-things'])(
  'every entry of %s has a capital',
  (name) => expect(rowsOf(name).filter(([, , , spelling]) => !spelling)).toEqual([]),
);

test('no name holds a digit, a bracket, a comma, a hyphen beside a space or a doubled mark', () => {
  const unfit = names.flatMap((name) => rowsOf(name).filter(([text]) => /[\d(),،]| -|- |(\p{M})\1/u.test(text)));
  expect(unfit).toEqual([]);
});

test.each([
  ['en', /face|person|beer|wine|pistol|knife|coffin|[.&]/],
  ['de', /gesicht/],
  ['da', /hoved$/],
  ['lt', /snuk/],
  ['pl', /głowa/],
  ['pt', /rosto/],
  ['ru', /морда|голова|о-ва/],
])('no name in %s matches %s', (language, unfit) => {
  const texts = TOPICS.flatMap((topic) => rowsOf(`${language}-${topic}`)).map(([text]) => text);
  expect(texts.filter((text) => unfit.test(text))).toEqual([]);
});
