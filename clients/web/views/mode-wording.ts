// The phrases that name a mode. They are apart from `wording.ts`, which the boards in the table of modes import.
import type { GameAnswer, Mode } from '../../http';
import { MODES } from '../modes';
import { counted, LEVELS, listName } from '../wording';

function dateName(date: string): string {
  return new Date(date).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
}

export function titleOf({ mode, list, level, daily }: Pick<GameAnswer, 'mode' | 'list' | 'level' | 'daily'>): string {
  const parts = [daily && `Daily for ${dateName(daily)}`, MODES[mode].name, list ? listName(list) : 'Challenge'];
  return [...parts, level && LEVELS[level]].filter(Boolean).join(' · ');
}

export function whyNotPlayable(mode: Mode, list: string, length?: number): string {
  const { name, needs } = MODES[mode];
  if (length) return `${listName(list)} has no word of ${counted(length, 'character')} that ${name} can play.`;
  return `${listName(list)} has no word for ${name}${needs ? `, which needs ${needs}` : ''}.`;
}
