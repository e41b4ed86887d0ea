import { useMemo } from 'preact/hooks';
import type { RoomAnswer } from '../../http';
import { today } from '../platform/clock';
import { isStaleWhenShown, type Load, type StalenessRule, useLoad } from '../platform/loader';
import { currentProfile } from '../players/tab';
import { fetchRoom } from './actions';

const SHORTEST_WAIT_MS = 9000;
/** The wait grows with the time since the last change, so a screen that is left on all day costs under 100 calls. */
const WAIT_PER_QUIET_TIME = 0.1;

/** Loads a room. For its host, the room is fetched again and again while it is in view. */
export function useRoom(code: string): Load<RoomAnswer> {
  const profile = currentProfile();
  const isStale = useMemo(pollingRule, []);
  return useLoad(() => fetchRoom(profile, code), [today.value], isStale);
}

export function pollingRule(): StalenessRule<RoomAnswer> {
  let lastTable = '';
  let changedAt = 0;
  return (trigger, ageMs, { isHost, members }) => {
    if (!isHost) return isStaleWhenShown(trigger, ageMs);
    const table = JSON.stringify(members);
    if (table !== lastTable) [lastTable, changedAt] = [table, Date.now() - ageMs];
    return ageMs >= Math.max(SHORTEST_WAIT_MS, WAIT_PER_QUIET_TIME * (Date.now() - changedAt));
  };
}
