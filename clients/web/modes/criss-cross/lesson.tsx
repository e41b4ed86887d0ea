import type { VNode } from 'preact';
import { t } from '../../text';
import { isolated, Sentence } from '../../ui';

/** The lesson's worked example is a guess at the slice that begins at `start`. */
export const EXAMPLE = {
  word: 'planet',
  start: 2,
  letters: [
    { letter: 'a', points: 14, why: 'lessonInPlace' },
    { letter: 'e', points: 5, why: 'lessonMisplaced' },
    { letter: 't', points: 0, why: 'lessonOutside' },
  ],
} as const;

export function Lesson(): VNode {
  const { word, start, letters } = EXAMPLE;
  const example = {
    word: isolated(word),
    slice: isolated(word.slice(start, start + letters.length)),
    guess: isolated(letters.map(({ letter }) => letter).join('')),
  };
  return (
    <div class="lesson">
      <h2>{t('lessonTitle')}</h2>
      <p>{t('lessonSecret')}</p>
      <p>{t('lessonSlices')}</p>
      <p>
        <Sentence text={t('lessonExample', example)} />
      </p>
      <ul>
        {letters.map(({ letter, points, why }) => (
          <li key={letter}>
            <b class="worth">{points}</b>
            <Sentence text={t(why, { letter: isolated(letter) })} />
          </li>
        ))}
      </ul>
      <p>{t('lessonTotal', { total: letters.reduce<number>((sum, { points }) => sum + points, 0) })}</p>
    </div>
  );
}
