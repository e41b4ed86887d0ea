import '../support/page-globals';
import { pollingRule } from '../../clients/web/rooms/use-room';

const TICK = 3000;
const MINUTE = 60_000;

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Keeps a room in view. The function that it returns lets time pass, and counts the reads. */
function watch(room) {
  const isStale = pollingRule();
  let shown = { ...room };
  let readAt = Date.now();
  return (duration) => {
    let reads = 0;
    for (let elapsed = 0; elapsed < duration; elapsed += TICK) {
      jest.advanceTimersByTime(TICK);
      if (!isStale('tick', Date.now() - readAt, shown)) continue;
      shown = { ...room };
      readAt = Date.now();
      reads++;
    }
    return reads;
  };
}

test("a host's table is read every nine seconds at first", () => {
  expect(watch({ isHost: true, members: [] })(MINUTE)).toBe(6);
});

test('a table that is left on all day costs under 200 calls', () => {
  expect(watch({ isHost: true, members: [] })(24 * 60 * MINUTE)).toBeLessThan(200);
});

test('after a quiet half hour, the table is still read within a minute', () => {
  const readsIn = watch({ isHost: true, members: [] });
  readsIn(30 * MINUTE);
  expect(Math.min(...Array.from({ length: 30 }, () => readsIn(MINUTE)))).toBe(1);
});

test('the reads speed up again when a pupil joins after a quiet time', () => {
  const room = { isHost: true, members: [] };
  const readsIn = watch(room);
  readsIn(10 * MINUTE);
  room.members = [{ name: 'Ana' }];
  readsIn(72_000);
  expect(readsIn(18_000)).toBe(2);
});

test("a pupil's room is read again only when it is shown again", () => {
  const room = { isHost: false, members: [] };
  expect(watch(room)(10 * MINUTE)).toBe(0);
  expect(pollingRule()('shown', MINUTE, room)).toBe(true);
});
