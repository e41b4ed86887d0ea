import '../support/page-globals';
import { changed, requestFor } from '../../clients/web/choose/choice';
import { MODE_NAMES, MODES } from '../../clients/web/modes';
import { EXAMPLE } from '../../clients/web/modes/criss-cross/lesson';
import { computeValueForGuess } from '../../shared';
import { RULES } from '../../shared/games/registry';

test.each(MODE_NAMES)("the page's facts about %s are the engine's", (mode) => {
  const { mode: _, list: __, ...options } = requestFor({ mode, list: 'en', level: 'easy', maxMisses: 3 });
  expect(RULES[mode].options).toEqual(expect.arrayContaining(Object.keys(options)));
  expect(!MODES[mode].cheats).toBe(RULES[mode].drawsWord);
});

test("Criss-Cross's worked example scores as the engine does", () => {
  const { word, start, letters } = EXAMPLE;
  const alone = letters.map(({ letter }, at) =>
    computeValueForGuess(word, start, start + 2, letter.padStart(at + 1, 'z').padEnd(3, 'z')),
  );
  expect(alone).toEqual(letters.map(({ points }) => points));
});

test.each([
  [{ mode: 'wicked' }, { length: 5, maxMisses: 3 }],
  [{ mode: 'criss-cross' }, { length: undefined, maxMisses: 3 }],
  [{ list: 'en-food' }, { length: undefined, maxMisses: 3 }],
  [{ level: 'easy' }, { length: 5, maxMisses: undefined }],
])('choosing %j keeps only %j', (change, kept) => {
  const choice = { mode: 'classic', list: 'en', length: 5, maxMisses: 3 };
  expect(changed(choice, change)).toEqual({ ...choice, ...change, ...kept });
});
