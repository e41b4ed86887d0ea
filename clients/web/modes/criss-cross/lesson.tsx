import type { VNode } from 'preact';
import { computeValueForGuess } from '../../../../shared/games/criss-cross/steps';
import { t } from '../../text';
import { isolated, Paragraph, Sentence } from '../../ui';

/** The example's slice is the third to the fifth letter. Each language's word for it has a vowel in third place. */
const [START, END] = [2, 4];

export function Lesson(): VNode {
  const word = t('lessonWord');
  const letters = (
    [
      [word[START], 'lessonInPlace'],
      [word[END], 'lessonMisplaced'],
      [word[END + 1], 'lessonOutside'],
    ] as const
  ).map(([letter, why], place) => ({
    letter,
    why,
    points: computeValueForGuess(word, START, END, letter.padStart(place + 1)),
  }));
  const guess = letters.map(({ letter }) => letter).join('');
  const example = { word: isolated(word), slice: isolated(word.slice(START, END + 1)), guess: isolated(guess) };
  return (
    <div class="lesson">
      <h2>{t('lessonTitle')}</h2>
      <p>{t('lessonSecret')}</p>
      <p>{t('lessonSlices')}</p>
      <Paragraph text={t('lessonExample', example)} />
      <ul>
        {letters.map(({ letter, points, why }) => (
          <li key={letter}>
            <b class="worth">{points}</b>
            <Sentence text={t(why, { letter: isolated(letter) })} />
          </li>
        ))}
      </ul>
      <p>{t('lessonTotal', { total: computeValueForGuess(word, START, END, guess) })}</p>
      <p>{t('lessonColours')}</p>
    </div>
  );
}
