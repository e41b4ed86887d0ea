import '../support/page-globals';
import { changed, requestFor } from '../../clients/web/choose/choice';
import { MODE_NAMES, MODES } from '../../clients/web/modes';
import { RULES } from '../../shared/games/registry';
import { findTranslations } from '../../tools/build/site';

test.each(MODE_NAMES)("the page's facts about %s are the engine's", (mode) => {
  const { mode: _, list: __, ...options } = requestFor({ mode, list: 'en', level: 'easy', maxMisses: 3 });
  expect(RULES[mode].options).toEqual(expect.arrayContaining(Object.keys(options)));
  expect(!MODES[mode].cheats).toBe(RULES[mode].drawsWord);
});

test.each(Object.entries(findTranslations()))(
  "in %s, Criss-Cross's worked example is one that its lesson is true of",
  (language, text) => {
    expect(text.lessonWord).toMatch(/^[a-z]{2}[aeiou][a-z]{3,5}$/);
    expect(new Set(text.lessonWord).size).toBe(text.lessonWord.length);
    // Criss-Cross has only the letters a to z, so a language in another script has no word of its own for it.
    expect(text.lessonWord === 'planet').toBe(['ar', 'en', 'hi', 'ru'].includes(language));
  },
);

test.each([
  [{ mode: 'wicked' }, { length: 5, maxMisses: 3 }],
  [{ mode: 'criss-cross' }, { length: undefined, maxMisses: 3 }],
  [{ list: 'en-food' }, { length: undefined, maxMisses: 3 }],
  [{ level: 'easy' }, { length: 5, maxMisses: undefined }],
])('choosing %j keeps only %j', (change, kept) => {
  const choice = { mode: 'classic', list: 'en', length: 5, maxMisses: 3 };
  expect(changed(choice, change)).toEqual({ ...choice, ...change, ...kept });
});
