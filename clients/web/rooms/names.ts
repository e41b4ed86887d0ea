import type { RoomAnswer, RoomRow } from '../../http';
import { MODES } from '../modes';
import { t } from '../text';

export function roomTitle({ title, kind, mode }: Pick<RoomAnswer, 'title' | 'kind' | 'mode'>): string {
  return title ?? (kind === 'quiz' ? t('quizUntitled') : t('leagueUntitled', { mode: MODES[mode].name }));
}

export function memberName({ name }: RoomRow): string {
  return name ?? t('tableLeft');
}
