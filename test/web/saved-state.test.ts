// The fixture is what a released page stored, beside its backend's items. Never change it.
import fixture from '../fixtures/page-2/storage.json';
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
  expect((await tab.do('openDaily', 'classic')).game).toMatchObject({ status: 'won', word: 'crushing' });
});
