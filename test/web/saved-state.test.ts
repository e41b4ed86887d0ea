// Each fixture is what a page stored, beside its backend's items. Never change one.
import './no-preact';
import { mustKeepLink } from '../../clients/web/store/host';
import { isLocked } from '../../clients/web/store/state';
import fixture from '../fixtures/page-2/storage.json';
import twoPlayers from '../fixtures/page-2/two-players.json';
import format3 from '../fixtures/page-3/storage.json';
import { pretendBrowser, pretendInternet, pretendStorage } from './pretend-browser';

test('a saved page opens with its player, challenge and games, and plays the move that was waiting', async () => {
  const internet = pretendInternet();
  internet.server = internet.local(pretendStorage(fixture.backend));
  const tab = await pretendBrowser(internet, { storage: pretendStorage(fixture.browser) }).openTab();
  expect(tab.game).toMatchObject({ mode: 'wicked', list: 'one', guesses: ['c', 'r'] });

  const { choice, player, games, challenges } = tab.state.saved;
  expect([choice.list, challenges.map(({ secret }) => secret)]).toEqual(['one', ['open sesame']]);
  expect((await internet.server.getPlayer(player)).modes).toMatchObject({ classic: { played: 1, won: 1 } });
  expect((await internet.server.challengeResults(challenges[0].challenge, challenges[0].key)).games).toEqual([]);

  await tab.follow(games.find(({ onDevice }) => onDevice).address);
  await tab.guess('q');
  expect(tab.game.missed).toEqual(['z', 'q']);
  await tab.do('openDaily', 'classic');
  expect((await tab.showWord()).game).toMatchObject({ status: 'won', word: 'crushing' });
});

test('a host who was saved with no player is not locked behind a link that she has never seen', async () => {
  const entries = Object.entries(twoPlayers.browser).filter(([key]) => !/\.first\.(player|game)/.test(key));
  const internet = pretendInternet();
  internet.server = internet.local(pretendStorage(twoPlayers.backend));
  const tab = await pretendBrowser(internet, { storage: pretendStorage(Object.fromEntries(entries)) }).openTab(
    '#players',
  );
  const { saved } = (await tab.do('pickPlayer', 'first')).state;
  expect(saved).toMatchObject({ player: expect.any(String), challenges: [{ secret: 'open sesame' }] });
  expect([isLocked(saved), mustKeepLink(saved)]).toEqual([false, true]);
});

describe.each([
  ['format 2', twoPlayers],
  ['format 3', format3],
])('a shared device that was saved in %s', (_format, saved) => {
  async function reopened() {
    const internet = pretendInternet();
    internet.server = internet.local(pretendStorage(saved.backend));
    const browser = pretendBrowser(internet, { storage: pretendStorage(saved.browser) });
    // Opening it with no network first shows that a migration can be run twice.
    internet.fail('network_error');
    await browser.openTab();
    internet.fail();
    return { internet, tab: await browser.openTab() };
  }

  test('plays the moves that waited, and still tells of the one that was refused', async () => {
    const { tab } = await reopened();
    expect(tab.game.guesses).toEqual(['c', 'r', 'u']);
    expect(tab.saved.unplayed).toMatchObject([{ move: { guess: '7' }, why: { code: 'invalid_guess' } }]);
  });

  test("lists both players, and opens the first one's challenge by her link", async () => {
    const { internet, tab } = await reopened();
    const { seats, isShared } = tab.state.saved;
    expect([isShared, seats.map(({ picture }) => picture), seats.map(isLocked)]).toEqual([true, [0, 1], [true, false]]);
    await (await tab.follow('#players')).do('pasteLink', `#player=${seats[0].player}`);
    const { challenges, games } = tab.state.saved;
    expect([isLocked(tab.state.saved), games[0].game.word]).toEqual([false, 'crushing']);
    expect((await internet.server.challengeResults(challenges[0].challenge, challenges[0].key)).games).toEqual([]);
  });
});
