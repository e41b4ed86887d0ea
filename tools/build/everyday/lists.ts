import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { alphabetOf } from '../../../shared/words/alphabet';
import type { BuiltInEntry } from '../../../shared/words/built-in-format';
import { readEntry } from '../../../shared/words/entry';
import { normalise } from '../../../shared/words/text';

type EverydayLevel = 'easy' | 'medium';

/** Returns the lines of one of a language's files, without blank lines and comments. */
export function everydayLines(language: string, name: EverydayLevel | 'exceptions'): string[] {
  const lines = readFileSync(join(__dirname, language, `${name}.txt`), 'utf8').split(/\r?\n/);
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/** Each line is a word, a tab and its clue. A faulty line stops the build, with an error that names it. */
export function everydayList(
  language: string,
  linesOf = (level: EverydayLevel): string[] => everydayLines(language, level),
): BuiltInEntry[] {
  const withoutAccents = (text: string): string =>
    normalise(text, language)
      .normalize('NFD')
      .replace(/\p{Script=Inherited}/gu, '');

  const entries = new Map<string, BuiltInEntry>();
  for (const level of ['easy', 'medium'] as const) {
    for (const [word, clue = ''] of linesOf(level).map((line) => line.split('\t'))) {
      const fault = (cause: string): Error => new Error(`"${word}" in ${language}/${level}.txt ${cause}.`);
      const entry = readEntry(word, clue, alphabetOf(language));
      if (!entry.ok) throw fault(entry.detail);
      const { text, clue: meaning, spelling } = entry.value;
      if (!meaning) throw fault('needs a tab and a clue');
      if (withoutAccents(meaning).includes(withoutAccents(text))) throw fault('has a clue that holds the word');
      if (entries.has(text)) throw fault('is listed twice');
      entries.set(text, { text, meaning, level, spelling });
    }
  }
  return [...entries.values()].sort((a, b) => (a.text < b.text ? -1 : 1));
}
