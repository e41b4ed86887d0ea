import { COMPACT_LIST, EVERYDAY_LANGUAGES } from '../../files/built-in-lists';
import { builtInListPath } from '../../files/package-paths';
import { formatBuiltIn } from '../../shared/words/built-in-format';
import { runCachedTask } from './cached-task';
import { makeEnglishLists } from './english/lists';
import { everydayList } from './everyday/lists';

export function buildWordLists(): void {
  runCachedTask({
    name: 'english',
    sources: [
      'tools/build/word-lists.ts',
      'tools/build/english',
      'files/package-paths.ts',
      'shared/words/built-in-format.ts',
    ],
    make() {
      const { en, compact, large } = makeEnglishLists();
      return {
        [builtInListPath('en')]: formatBuiltIn(en),
        [COMPACT_LIST.path]: formatBuiltIn(compact),
        [builtInListPath('en-large')]: formatBuiltIn(large),
      };
    },
  });
  runCachedTask({
    name: 'everyday',
    sources: ['tools/build/word-lists.ts', 'tools/build/everyday', 'files/built-in-lists.ts', 'shared/words'],
    make: () =>
      Object.fromEntries(
        EVERYDAY_LANGUAGES.map((language) => [builtInListPath(language), formatBuiltIn(everydayList(language))]),
      ),
  });
}
