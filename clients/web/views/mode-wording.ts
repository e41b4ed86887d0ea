// The phrases that name a mode. They are apart from `wording.ts`, which the boards in the table of modes import.
import type { GameAnswer, Mode } from '../../http';
import { MODES } from '../modes';
import { t } from '../text';
import { dateName, LEVELS, listName } from '../wording';

type Titled = Pick<GameAnswer, 'mode' | 'list' | 'level' | 'daily' | 'round'> & { readonly language?: string };

export function titleOf({ mode, list, level, daily, round, language }: Titled): string {
  const parts = [
    daily && t('titleDaily', { date: dateName(daily) }),
    MODES[mode].name,
    list ? listName(list, language) : round ? t('quizWordNumber', { number: round }) : t('titleChallenge'),
  ];
  return [...parts, level && LEVELS[level]].filter(Boolean).join(' · ');
}

export function whyNotPlayable(mode: Mode, listTitle: string, length?: number): string {
  const { name, needs } = MODES[mode];
  const names = { list: listTitle, mode: name };
  if (length) return t('noWordOfLength', { ...names, count: length });
  return needs ? t('noWordThatFits', { ...names, needs }) : t('noWordForMode', names);
}
