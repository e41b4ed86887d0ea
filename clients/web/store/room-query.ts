// Which room the screen shows, and how its host's table is kept up to date.
import type { RoomAnswer } from '../../http';
import { asKnownPlayer } from './clients';
import { failureOf, isRetryable } from './failure';
import { markedStale, type Query, read } from './loader';
import { statisticsQuery } from './queries';
import { isLocked, onBoard, questionOf, type State, withVisit } from './state';
import type { Transition } from './transition';

const SHORTEST_WAIT_MS = 9000;
/** The wait grows with the time since the last change, so a screen that is left on all day costs under 100 calls. */
const WAIT_PER_QUIET_TIME = 0.1;

/** Today shows the player's latest league, and a finished daily shows the latest league that follows it. */
function shownLeague(state: State): string | undefined {
  const leagues = read(state, statisticsQuery(state))?.value?.rooms.filter(({ kind }) => kind === 'league');
  if (state.visit.place.kind === 'today') return leagues?.[0]?.room;
  const game = onBoard(state)?.game;
  return game && leagues?.find(({ mode, list }) => mode === game.mode && list === game.list)?.room;
}

export function roomQuery(state: State): Query<RoomAnswer> | undefined {
  const { today, saved, visit } = state;
  const { seat, player, isHost } = saved;
  const code = visit.place.kind === 'room' ? visit.place.id : shownLeague(state);
  if (!code || questionOf(state)) return undefined;
  return {
    key: `room ${code} ${seat}`,
    fetch(services) {
      const getRoom = (id?: string): Promise<RoomAnswer> => services.backend.getRoom(code, id, today);
      if (!player) return getRoom();
      // A player whom the backend has lost can still see the room, and gets a new ID on joining it.
      return asKnownPlayer(services, seat, getRoom).catch((error) =>
        failureOf(error).code === 'player_not_found' ? getRoom() : Promise.reject(error),
      );
    },
    onSettled: (_state, { value }) =>
      value?.words && !isHost ? { effect: (services) => services.saved.editProfile(seat, { isHost: true }) } : {},
  };
}

/** Gives the room on the screen, unless it is a quiz whose host's answers are locked. */
export function unlockedRoom(state: State): RoomAnswer | undefined {
  const room = read(state, roomQuery(state))?.value;
  return room?.words && isLocked(state.saved) ? undefined : room;
}

/** Fetches the host's table again when it is due. */
export function watchRoom(state: State): Transition {
  const { now, visit } = state;
  const query = roomQuery(state);
  const [entry, room] = [read(state, query), unlockedRoom(state)];
  if (visit.place.kind !== 'room' || !room?.isHost || entry?.status !== 'settled') return {};
  if (entry.failure && !isRetryable(entry.failure)) return {};
  const lastTable = JSON.stringify(room.members);
  const next = lastTable === visit.lastTable ? state : withVisit(state, { lastTable, activeAt: now });
  const wait = Math.max(SHORTEST_WAIT_MS, WAIT_PER_QUIET_TIME * (now - next.visit.activeAt));
  return { state: now >= entry.askedAt + wait ? markedStale(next, query) : next };
}
