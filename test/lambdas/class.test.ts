// A whole class plays a quiz through `serve`, which is killed as they play.
import { createClient } from '../../clients/http';
import { madeUpWords } from '../../tools/harness/made-up-words';
import { smallLists, startBackend } from '../support/backend';

test('thirty pupils join at once and play twelve words each, through kill -9, and the table equals a recount', async () => {
  let backend = await startBackend(smallLists());
  let restarts = Promise.resolve();
  let calls = 0;
  async function killAndRestart() {
    await backend.stop('SIGKILL');
    backend = await startBackend(backend);
  }
  const fetchFromLatest = (url, request) => {
    if ([50, 400, 800].includes(++calls)) restarts = restarts.then(killAndRestart);
    const answer = fetch(backend.url + url, request);
    return answer.catch((error) => restarts.then(() => Promise.reject(error)));
  };
  const client = createClient('', { fetch: fetchFromLatest, attempts: 30, backoffMs: 5 });

  try {
    const secrets = madeUpWords(12);
    const { player: host } = await client.createPlayer();
    const { room } = await client.createRoom({ player: host, words: secrets.map((secret) => ({ secret })) });
    async function pupil(_, number) {
      const { player } = await client.createPlayer();
      const { name } = await client.joinRoom(room, player, `Row ${number}`);
      const games = [];
      for (const [place, secret] of secrets.entries()) {
        const game = await client.start({ room, round: place + 1, player });
        const plan = (number + place) % 4;
        if (plan === 0) await game.guess([...game.state.alphabet].find((letter) => !secret.includes(letter)));
        const { status, missed } = await (plan === 3 ? game.resign() : game.guess(secret));
        games.push({ status, misses: missed.length, missed });
      }
      return { name, games, won: 9, misses: 3, rank: 1 };
    }
    const recount = await Promise.all(Array.from({ length: 30 }, pupil));
    const byName = (a, b) => a.name.localeCompare(b.name);
    expect((await client.getRoom(room, host)).members.toSorted(byName)).toMatchObject(recount.sort(byName));
    expect(calls).toBeGreaterThan(800);
  } finally {
    await restarts;
    await backend.stop();
  }
});
