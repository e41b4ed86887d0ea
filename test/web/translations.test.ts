import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { en } from '../../clients/web/text/en';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { findTranslations } from '../../tools/build/site';
import { folderWith } from '../support/folders';
import { pseudoLanguage } from '../support/site';

const { siteTitle, ...english } = en;
const NUMBERS = Array.from({ length: 1001 }, (_, number) => number);

const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const placeholdersIn = (text) => text.match(/\{[^}]*\}?/g) ?? [];

function faultsOf(language, translation, original = english) {
  const rules = new Intl.PluralRules(language);
  const categories = NUMBERS.map((number) => rules.select(number));
  const isOneNumber = (form) => categories.filter((category) => category === form).length === 1;

  function faultsIn(key) {
    if (!(key in original)) return ['is extra'];
    if (!(key in translation)) return ['is missing'];
    const forms = formsOf(translation[key]);
    const isPlural = typeof original[key] !== 'string' || typeof translation[key] !== 'string';
    // English leaves out `one` where the count is never 1, and keeps `other` for the languages that need more forms.
    const needed = new Set(['other', ...(isPlural && !language.startsWith('en') ? categories : [])]);
    const kept = placeholdersIn(formsOf(original[key]).other);
    const allowed = [
      ...Object.values(formsOf(original[key])).flatMap(placeholdersIn),
      ...(isPlural ? ['{count}'] : []),
    ];
    return [
      ...[...needed].filter((form) => !(form in forms)).map((form) => `lacks the form ${form}`),
      ...Object.entries(forms).flatMap(([form, text]) => [
        ...(text.trim() === '' ? ['is empty'] : []),
        ...(rules.resolvedOptions().pluralCategories.includes(form) ? [] : [`never uses the form ${form}`]),
        // A form that stands for a single number may say it in a word.
        ...kept
          .filter((name) => !text.includes(name) && !(name === '{count}' && isOneNumber(form)))
          .map((name) => `drops ${name} from ${form}`),
        ...placeholdersIn(text)
          .filter((name) => !allowed.includes(name))
          .map((name) => `adds ${name} to ${form}`),
      ]),
    ];
  }

  return Object.keys({ ...original, ...translation }).flatMap((key) => faultsIn(key).map((fault) => `${key} ${fault}`));
}

test.each([['en', english], ['en-XA', pseudoLanguage()], ...Object.entries(findTranslations())])(
  '%s has every message, with its placeholders and plural forms',
  (language, translation) => expect(faultsOf(language, translation)).toEqual([]),
);

test('that check finds each kind of fault', () => {
  const original = { hello: 'Hello, {name}', bye: 'Bye', wins: { one: 'A win', other: '{count} wins' } };
  const russian = { hello: 'Привет, {имя}', more: 'Ещё', wins: { one: 'Победа', two: '', other: '{count} победы' } };
  expect(faultsOf('ru', russian, original)).toEqual([
    'hello drops {name} from other',
    'hello adds {имя} to other',
    'bye is missing',
    'wins lacks the form many',
    'wins lacks the form few',
    'wins drops {count} from one',
    'wins is empty',
    'wins never uses the form two',
    'wins drops {count} from two',
    'more is extra',
  ]);
});

test('a missing or extra message fails the type check', () => {
  const { pageLanguage, ...short } = pseudoLanguage();
  const fileOf = (messages) =>
    `import type { Translation } from ${JSON.stringify(join(PACKAGE_ROOT, 'clients/web/text/translation'))};
    export default ${JSON.stringify(messages)} satisfies Translation;`;
  const cwd = folderWith({
    'tsconfig.json': JSON.stringify({ compilerOptions: { strict: true, noEmit: true, module: 'preserve', types: [] } }),
    'whole.ts': fileOf({ ...short, pageLanguage }),
    'missing.ts': fileOf(short),
    'extra.ts': fileOf({ ...short, pageLanguage, surplus: 'x' }),
  });
  const { stdout } = spawnSync(join(PACKAGE_ROOT, 'node_modules/.bin/tsc'), { cwd, encoding: 'utf8' });
  expect(stdout.match(/^\S+(?=\(\d)/gm)).toEqual(['extra.ts', 'missing.ts']);
  expect(stdout).toMatch(/surplus.*pageLanguage/s);
});
