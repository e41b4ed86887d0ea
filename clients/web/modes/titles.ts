// The phrases that name a mode.
import type { GameAnswer, Mode } from '../../http';
import { t } from '../text';
import { dateName, listName } from '../ui';
import { MODES } from '.';

type Titled = Pick<GameAnswer, 'mode' | 'list' | 'level' | 'daily' | 'round'>;

export function titleOf({ mode, list, level, daily, round }: Titled): string {
  const parts = [
    daily && t('titleDaily', { date: dateName(daily) }),
    MODES[mode].name,
    list ? listName(list) : round ? t('quizWordNumber', { number: round }) : t('titleChallenge'),
  ];
  return [...parts, level && t(`level_${level}`)].filter(Boolean).join(' · ');
}

export function whyNotPlayable(mode: Mode, list: string, length?: number): string {
  const { name, needs } = MODES[mode];
  const names = { list: listName(list), mode: name };
  if (length) return t('noWordOfLength', { ...names, count: length });
  return needs ? t('noWordThatFits', { ...names, needs }) : t('noWordForMode', names);
}
