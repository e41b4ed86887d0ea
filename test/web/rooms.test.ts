import './no-preact';
import { placeAt, roomWithCode } from '../../clients/web/store/address';
import { read } from '../../clients/web/store/loader';
import { roomQuery, unlockedRoom } from '../../clients/web/store/room-query';
import { failure, pretendBrowser, pretendInternet, settle, winDaily } from './pretend-browser';

const QUIZ = { words: [{ secret: 'cat' }, { secret: 'dog' }], requestId: '11111111-1111-4111-8111-111111111111' };
const MINUTE = 60_000;
const roomOf = (tab) => unlockedRoom(tab.state);
const namesIn = (tab) => roomOf(tab).members.map(({ name }) => name);

async function hostedQuiz() {
  const internet = pretendInternet();
  const host = await pretendBrowser(internet).openTab('#rooms');
  await host.do('makeQuiz', QUIZ);
  await host.do('keptLink');
  const link = host.address;
  const visitor = () => pretendBrowser(internet).openTab(link);
  return { internet, host, link, visitor, pupil: async (name) => (await visitor()).do('joinRoom', name) };
}

/** Lets time pass in the browser's ticks, and counts the reads of a room. */
async function readsIn(ms, internet, tab) {
  internet.calls.length = 0;
  for (const end = internet.time + ms; internet.time < end; ) {
    internet.time += 3000;
    tab.events.tick();
    if (read(tab.state, roomQuery(tab.state)).status === 'loading') await settle();
  }
  return internet.calls.filter((name) => name === 'getRoom').length;
}

test('a code is read in any case and width, with spaces and hyphens', () => {
  const room = { kind: 'room', id: '7KQ2M9XD' };
  for (const typed of [' 7kq2-m9xd ', '7KQ2 – M9XD', '７ｋｑ２ｍ９ｘｄ']) expect(roomWithCode(typed)).toEqual(room);
  expect(placeAt('#room=7kq2%20m9xd.')).toEqual(room);
  expect(placeAt('#room=../')).toEqual({ kind: 'rooms' });
});

test('a pupil gives a name once, and each word then takes one call and survives a reload', async () => {
  const { internet, link, pupil } = await hostedQuiz();
  const tab = await pupil(' Ana ');
  expect([tab.address, tab.state.saved.name]).toEqual([`${link}&word=1&of=2`, 'Ana']);
  await tab.guess('cat');
  internet.calls.length = 0;
  await tab.do('go', { ...tab.visit.place, round: 2 });
  expect(internet.calls).toEqual(['startGame']);
  await tab.guess('o');
  await tab.reload();
  expect(tab.game).toMatchObject({ round: 2, pattern: '_o_' });
});

test('a refusal leaves the form ready for another try', async () => {
  const { host, pupil } = await hostedQuiz();
  await pupil('Ana');
  const second = await pupil('ANA');
  expect([second.visit.failure.code, second.state.saved.name]).toEqual(['name_taken', undefined]);
  await host.do('setRoomOpen', false);
  await second.do('joinRoom', 'Ana B');
  expect([second.visit.failure.code, roomOf(second).open]).toEqual(['room_closed', false]);
  await host.do('setRoomOpen', true);
  await second.do('joinRoom', 'Ana B');
  expect(second.game.round).toBe(1);
});

test('a double press, or a press after a lost answer, makes one quiz', async () => {
  const internet = pretendInternet();
  const tab = await pretendBrowser(internet).openTab('#rooms');
  internet.carry = (name, perform) =>
    name === 'createRoom' ? perform().then(() => Promise.reject(failure('timeout'))) : perform();
  tab.events.makeQuiz(QUIZ);
  await tab.do('makeQuiz', QUIZ);
  expect(internet.calls.filter((name) => name === 'createRoom')).toHaveLength(1);
  expect(tab.visit.failure.code).toBe('timeout');
  internet.fail(undefined);
  await tab.do('makeQuiz', QUIZ);
  expect((await internet.server.getPlayer(tab.state.saved.player)).rooms).toHaveLength(1);
});

test('a player whom the backend has lost can still join', async () => {
  const { internet, visitor } = await hostedQuiz();
  const tab = await (await visitor()).do('joinRoom', 'Ana');
  await internet.server.deletePlayer(tab.state.saved.player);
  await tab.back();
  await tab.do('joinRoom', 'Ana B');
  expect(tab.address).toContain('word=1');
});

describe("the host's table", () => {
  test('is read every nine seconds, less often while nothing changes, and often again after a change', async () => {
    const { internet, host, pupil } = await hostedQuiz();
    expect(await readsIn(MINUTE, internet, host)).toBe(6);
    expect(await readsIn(24 * 60 * MINUTE, internet, host)).toBeLessThan(90);
    await host.do('refreshRoom');
    await pupil('Ana');
    expect(await readsIn(MINUTE, internet, host)).toBe(6);
    expect(namesIn(host)).toEqual(['Ana']);
  });

  test('speeds up by itself when a pupil joins after a quiet time', async () => {
    const { internet, host, pupil } = await hostedQuiz();
    await readsIn(10 * MINUTE, internet, host);
    await pupil('Ana');
    await readsIn(70_000, internet, host);
    expect(namesIn(host)).toEqual(['Ana']);
    expect(await readsIn(18_000, internet, host)).toBe(2);
  });

  test('is not read while it is hidden, locked or gone, nor by a pupil', async () => {
    const { internet, host, link, pupil } = await hostedQuiz();
    const member = await (await pupil('Ana')).follow(link);
    expect(await readsIn(MINUTE, internet, member)).toBe(0);
    host.isHidden = true;
    expect(await readsIn(MINUTE, internet, host)).toBe(0);
    host.isHidden = false;
    await host.do('lockAnswers');
    expect(await readsIn(MINUTE, internet, host)).toBe(0);
    await host.do('pasteLink', `#player=${host.state.saved.player}`);
    await internet.server.deleteRoom(roomOf(host).room, host.state.saved.player);
    expect(await readsIn(MINUTE, internet, host)).toBe(1);
  });

  test('stays in view through a network cut, and comes back by itself', async () => {
    const { internet, host, pupil } = await hostedQuiz();
    await pupil('Ana');
    internet.fail('network_error');
    await readsIn(12_000, internet, host);
    expect(read(host.state, roomQuery(host.state))).toMatchObject({ value: { rounds: 2 }, failure: {} });
    internet.fail(undefined);
    await readsIn(12_000, internet, host);
    expect(namesIn(host)).toEqual(['Ana']);
  });
});

describe('on a shared device', () => {
  test('picking the host from the list opens nothing of her quiz, and her link does', async () => {
    const { internet, host: tab, link } = await hostedQuiz();
    const { seat, player } = tab.state.saved;
    await tab.do('newPlayer');
    expect(roomOf(tab).words).toBeUndefined();
    await tab.do('joinRoom', 'Ana');
    await tab.do('pickPlayer', seat);
    expect([tab.address, roomOf(tab)]).toEqual([link, undefined]);
    internet.calls.length = 0;
    await tab.do('fetchRoomCsv', () => {});
    await tab.do('deleteRoom');
    await tab.do('makeQuiz', QUIZ);
    expect(internet.calls).toEqual([]);
    await tab.do('pasteLink', `#player=${player}`);
    expect(roomOf(tab).words).toHaveLength(2);
  });

  test('a quiz that was set elsewhere locks here too', async () => {
    const { internet, host, link } = await hostedQuiz();
    const tab = await pretendBrowser(internet).openTab(link);
    await tab.do('becomePlayer', host.state.saved.player);
    const { seat } = tab.state.saved;
    expect(roomOf(tab).words).toHaveLength(2);
    await tab.do('newPlayer');
    await tab.do('pickPlayer', seat);
    expect(roomOf(tab)).toBeUndefined();
  });

  test("the next pupil starts at the room, and neither Back nor the link shows another's word", async () => {
    const { link, pupil } = await hostedQuiz();
    const tab = await pupil('Ana');
    await tab.guess('cat');
    await tab.do('go', { ...tab.visit.place, round: 2 });
    await tab.do('newPlayer');
    expect([tab.address, roomOf(tab).member]).toEqual([link, undefined]);
    await tab.back();
    expect([tab.game, tab.visit.failure.code]).toEqual([undefined, 'not_member']);
    await tab.follow(link);
    await tab.do('joinRoom', 'Ben');
    expect(tab.game.pattern).toBe('___');
    await tab.guess('cat');
    await tab.reload();
    expect([tab.question, tab.game]).toEqual(['who', undefined]);
    await tab.follow(link);
    expect(tab.question).toBe('who');
  });
});

test('a league counts the daily that was played before it, and shows only after that daily and on Today', async () => {
  const internet = pretendInternet();
  const tab = await pretendBrowser(internet).openTab('#choose');
  await tab.do('choose', { list: 'one' });
  await winDaily(tab);
  const daily = tab.address;
  await tab.do('go', { kind: 'newLeague', mode: 'classic', list: 'one' });
  const league = { mode: 'classic', list: 'one', requestId: QUIZ.requestId };
  await tab.do('startLeague', league, '\u200b');
  expect(tab.visit.failure.code).toBe('invalid_request');
  await tab.do('startLeague', league, 'Ana');
  await (await tab.follow(daily)).showWord();
  expect(tab.statistics.value.rooms).toHaveLength(1);
  expect(roomOf(tab).members).toMatchObject([{ name: 'Ana', won: 1 }]);
  await tab.do('openDaily', 'wicked');
  await tab.do('play', { kind: 'resign' });
  expect([tab.game.status, roomOf(tab)]).toEqual(['lost', undefined]);

  await tab.follow('#today');
  internet.calls.length = 0;
  await tab.reload();
  expect(namesIn(tab)).toEqual(['Ana']);
  expect(internet.calls.sort()).toEqual(['getDailyHistory', 'getPlayer', 'getRoom']);
});
