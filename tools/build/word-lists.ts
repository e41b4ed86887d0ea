import { builtInListPath } from '../../files/package-paths';
import { runCachedTask } from './cached-task';
import { makeEnglishLists } from './english/lists';

export function buildWordLists(): void {
  runCachedTask({
    name: 'english',
    sources: ['tools/build/word-lists.ts', 'tools/build/english', 'files/package-paths.ts'],
    make() {
      const { everyday, large } = makeEnglishLists();
      return {
        [builtInListPath('en')]: [...everyday].map(([word, meaning]) => `${word}\t${meaning}\n`).join(''),
        [builtInListPath('en-large')]: large.map((word) => `${word}\n`).join(''),
      };
    },
  });
}
