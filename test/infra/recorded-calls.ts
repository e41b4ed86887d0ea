// The page's own calls, as test/browser/recording.test.ts recorded them.
import recording from './page-calls.json';

export const [START, GUESS, ROOM] = ['POST /games', 'POST /games/{id}/guesses', 'GET /rooms/{code}'];
/** Time is not recorded, since it would differ from run to run. */
const MS = { usual: 15, table: 50 };
const LOG_BYTES = 150;

const { visit, pupilArrives, pupilPlaysWord, pupilPlaysLastWord, hostWatchesHalfMinute } = recording;
const mapValues = (routes, change) =>
  Object.fromEntries(Object.entries(routes).map((each) => [each[0], change(...each)]));

/** What the mean call to each route uses, in a new player's visit. */
export const ORDINARY_CALLS = mapValues(visit, (key, { calls, bytes, reads, writes }) => ({
  bytes: bytes / calls,
  reads: reads / calls,
  writes: writes / calls,
  ms: key === ROOM ? MS.table : MS.usual,
  logBytes: LOG_BYTES,
}));

/** These give each route's calls for one game. */
export const WHOLE_VISITS = mapValues(visit, (_, { calls }) => calls / visit[START].calls);
export const GAMES_ALONE = { [START]: 1, [GUESS]: WHOLE_VISITS[GUESS] };

/** Spreads each route's calls evenly over these seconds, as `[second, key]`. */
const during = (scene, from, seconds) =>
  Object.entries(scene).flatMap(([key, { calls }]) =>
    Array.from({ length: calls }, (_, index) => [from + (seconds * (index + 1)) / calls, key]),
  );
const each = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();

/** Gives the calls of a quiz of ten words, and of its host. Its pupils arrive evenly over `secondsToArrive`. */
export function quiz({ pupils, secondsToArrive, secondsForWord }) {
  const pupil = (arrival) => [
    ...during(pupilArrives, arrival, 0),
    ...each(10, (word) =>
      during(word < 9 ? pupilPlaysWord : pupilPlaysLastWord, arrival + word * secondsForWord, secondsForWord),
    ),
  ];
  const halfMinutes = Math.ceil((secondsToArrive + 10 * secondsForWord) / 30);
  return [
    ...each(pupils, (index) => pupil((index * secondsToArrive) / pupils)),
    ...each(halfMinutes, (index) => during(hostWatchesHalfMinute, 30 * index, 30)),
  ];
}
