import { pick, pickIndex } from '../../shared/random';
import { WORDS } from './lists';
import { DAILY_MODES } from './recount';

const ROUNDS = 2;

/** Makes up a request about a room. The caller is often its host or a member, and sometimes a stranger. */
export function roomRequest(random, lobby) {
  const chance = random();
  const anyone = pick(lobby.players, random);
  if (chance < 0.03 || lobby.rooms.length === 0) {
    const words = Array.from({ length: ROUNDS }, () => ({ secret: pick(WORDS, random) }));
    const contents = random() < 0.6 ? { words } : { mode: pick(DAILY_MODES, random) };
    return { route: 'rooms', path: '/rooms', body: { player: anyone, ...contents } };
  }
  const { room, host, isQuiz, mode, members } = pick(lobby.rooms, random);
  const joined = pick(members, random);
  const player = pick([host, joined?.player ?? anyone, joined?.player ?? anyone, anyone], random);
  const at = (path) => ({ room, player, path: `/rooms/${room}${path}?player=${player}` });
  if (chance < 0.35) {
    const name = `${pick(['Pupil ', 'PUPIL'], random)}${pickIndex(5, random)}`;
    return { route: 'join', room, player: anyone, path: `/rooms/${room}/members`, body: { player: anyone, name } };
  }
  if (chance < 0.65 && isQuiz) {
    const round = 1 + pickIndex(ROUNDS, random);
    return { route: 'games', room, player, path: '/games', body: { room, round, player }, puzzle: room + round };
  }
  if (chance < 0.65) {
    const daily = { daily: pick(lobby.dates, random), mode };
    return { route: 'games', path: '/games', body: { ...daily, player }, puzzle: JSON.stringify(daily) };
  }
  if (chance < 0.88) return { route: 'table', ...at('') };
  if (chance < 0.93) return { route: 'csv', ...at('/results.csv') };
  if (chance < 0.97) return { route: 'closing', method: 'PATCH', ...at(''), body: { open: random() < 0.7 } };
  if (chance < 0.985 && joined)
    return { route: 'removal', method: 'DELETE', member: joined.member, ...at(`/members/${joined.member}`) };
  // A stray copy of the very write that made the room would make it again, so a deletion waits for those.
  return lobby.isBeingWritten(room)
    ? { route: 'table', ...at('') }
    : { route: 'room deletion', method: 'DELETE', ...at('') };
}
