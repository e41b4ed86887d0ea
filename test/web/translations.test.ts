import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import english from '../../clients/web/text/en.json';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { PROBLEMS } from '../../shared/api/problems';
import { LEVELS } from '../../shared/words/level';
import { findTranslations } from '../../tools/build/site';

const NUMBERS = Array.from({ length: 1001 }, (_, number) => number);

const placeholdersIn = (text) => text.match(/\{+[^{}]*\}*/g) ?? [];

/** Gathers the forms of each message. One that is not a plural has only `other`. */
function messagesIn(catalogue) {
  const messages = {};
  for (const [name, text] of Object.entries(catalogue)) {
    const [key, form] = name.split(/_(?=(?:zero|one|two|few|many|other)$)/);
    messages[key] = { isPlural: Boolean(form), forms: { ...messages[key]?.forms, [form ?? 'other']: text } };
  }
  return messages;
}

function faultsOf(language, catalogue, originalCatalogue = english) {
  const translation = messagesIn(catalogue);
  const original = messagesIn(originalCatalogue);
  const rules = new Intl.PluralRules(language);
  const categories = NUMBERS.map((number) => rules.select(number));
  const isOneNumber = (form) => categories.filter((category) => category === form).length === 1;

  function faultsIn(key) {
    if (!(key in original)) return ['is extra'];
    if (!(key in translation)) return ['is missing'];
    const { forms } = translation[key];
    const isPlural = original[key].isPlural || translation[key].isPlural;
    // English leaves out `one` where the count is never 1, and keeps `other` for the languages that need more forms.
    const needed = new Set(['other', ...(isPlural && !language.startsWith('en') ? categories : [])]);
    const kept = placeholdersIn(original[key].forms.other);
    const allowed = [...Object.values(original[key].forms).flatMap(placeholdersIn), ...(isPlural ? ['{{count}}'] : [])];
    return [
      ...[...needed].filter((form) => !(form in forms)).map((form) => `lacks the form ${form}`),
      ...Object.entries(forms).flatMap(([form, text]) => [
        ...(text.trim() === '' ? ['is empty'] : []),
        ...(rules.resolvedOptions().pluralCategories.includes(form) ? [] : [`never uses the form ${form}`]),
        // A form that stands for a single number may say it in a word.
        ...kept
          .filter((name) => !text.includes(name) && !(name === '{{count}}' && isOneNumber(form)))
          .map((name) => `drops ${name} from ${form}`),
        ...placeholdersIn(text)
          .filter((name) => !allowed.includes(name))
          .map((name) => `adds ${name} to ${form}`),
      ]),
    ];
  }

  return Object.keys({ ...original, ...translation }).flatMap((key) => faultsIn(key).map((fault) => `${key} ${fault}`));
}

test.each(Object.entries(findTranslations()))(
  '%s has every message, with its placeholders and plural forms',
  (language, translation) => expect(faultsOf(language, translation)).toEqual([]),
);

test('that check finds each kind of fault', () => {
  const original = { hello: 'Hello, {{name}}', bye: 'Bye', wins_one: 'A win', wins_other: '{{count}} wins' };
  const russian = {
    hello: 'Привет, {{имя}}',
    more: 'Ещё',
    wins_one: 'Победа',
    wins_two: '',
    wins_other: '{{count}} победы',
  };
  expect(faultsOf('ru', russian, original)).toEqual([
    'hello drops {{name}} from other',
    'hello adds {{имя}} to other',
    'bye is missing',
    'wins lacks the form many',
    'wins lacks the form few',
    'wins drops {{count}} from one',
    'wins is empty',
    'wins never uses the form two',
    'wins drops {{count}} from two',
    'more is extra',
  ]);
});

describe("the page's code", () => {
  const folder = join(PACKAGE_ROOT, 'clients/web');
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const code = files.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n');
  // The build puts this one message into the page's HTML.
  const { needsJavaScript, ...messages } = messagesIn(english);

  test('uses every message', () => {
    // A message such as `cause_room_full` is chosen by a value, which the page, the client or the API must know.
    const values = [...Object.keys(PROBLEMS), ...LEVELS];
    const isKnown = (value) => code.includes(`'${value}'`) || values.includes(value);
    expect(Object.keys(messages).filter((key) => !isKnown(/_(.+)/.exec(key)?.[1] ?? key))).toEqual([]);
  });

  test('gives a value for each placeholder of a message that it names in the call', () => {
    // The look-ahead lets a call inside another's values be found too.
    const calls = [...code.matchAll(/\bt\('(\w+)'(?=\)|, (\{.*?\})\))/gs)];
    const spelledOut = calls.filter(([, , values]) => !values?.includes('...'));
    const missing = spelledOut.flatMap(([, key, values = '']) =>
      Object.values(messages[key].forms)
        .flatMap(placeholdersIn)
        .filter((name) => !new RegExp(`[{,]\\s+${name.slice(2, -2)}\\b`).test(values))
        .map((name) => `${key} ${name}`),
    );
    expect(spelledOut.length).toBeGreaterThan(200);
    expect(missing).toEqual([]);
  });
});
