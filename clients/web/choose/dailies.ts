import type { DailyMode, PlayerAnswer } from '../../http';
import { go, servedList, today } from '../platform';
import { currentProfile } from '../players/tab';
import { currentChoice } from './choice';

type Streak = PlayerAnswer['streaks'][number];

/** A player who has not yet opened a daily from this device's Today carries on their longest streak. */
export function dailyListOf(player?: PlayerAnswer): string {
  const followed = servedList(currentProfile().details.dailyList)?.name;
  return followed ?? longestStreak(player)?.list ?? currentChoice().list;
}

export function longestStreak(player?: PlayerAnswer): Streak | undefined {
  const running = player?.streaks.filter(({ current, list }) => current > 0 && servedList(list)) ?? [];
  return running.sort((one, other) => other.current - one.current)[0];
}

export function streakOf({ streaks }: PlayerAnswer, { mode, list }: { mode: string; list?: string }): number {
  return streaks.find((streak) => streak.mode === mode && streak.list === list)?.current ?? 0;
}

/** From then on that list stays the player's, whatever else they choose to play. */
export function openDaily(list: string, mode: DailyMode, date = today.value, game?: string): void {
  currentProfile().edit({ dailyList: list });
  go({ kind: 'daily', date, mode, list, game });
}
