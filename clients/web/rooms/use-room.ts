import { useMemo } from 'preact/hooks';
import type { RoomAnswer } from '../../http';
import { isStaleWhenShown, type Load, MINUTE_MS, type StalenessRule, useLoad } from '../platform';
import { currentProfile } from '../players/tab';
import { fetchRoom } from './actions';

const SHORTEST_WAIT_MS = 9000;
/** The wait grows with the time since the last change, so that a screen that is left on costs few calls. */
const WAIT_PER_QUIET_TIME = 0.1;
/** For as long as a lesson may last, a late pupil's row still shows within a minute. */
const LESSON_MS = 90 * MINUTE_MS;
const LONGEST_WAIT_IN_LESSON_MS = 50_000;

/** Loads a room. For its host, the room is fetched again and again while it is in view. */
export function useRoom(code: string): Load<RoomAnswer> {
  const profile = currentProfile();
  const isStale = useMemo(pollingRule, []);
  return useLoad(() => fetchRoom(profile, code), [code], isStale);
}

/** The loader asks this rule at each tick of `platform/triggers.ts`. It remembers when the table last changed. */
export function pollingRule(): StalenessRule<RoomAnswer> {
  let lastTable = '';
  let changedAt = 0;
  return (trigger, ageMs, { isHost, members }) => {
    if (isStaleWhenShown(trigger, ageMs)) return true;
    if (!isHost) return false;
    const table = JSON.stringify(members);
    if (table !== lastTable) [lastTable, changedAt] = [table, Date.now() - ageMs];
    const quietMs = Date.now() - changedAt;
    const longest = quietMs < LESSON_MS ? LONGEST_WAIT_IN_LESSON_MS : Infinity;
    return ageMs >= Math.min(longest, Math.max(SHORTEST_WAIT_MS, WAIT_PER_QUIET_TIME * quietMs));
  };
}
