import { simulate } from './simulate';

test('no move is lost, doubled or falsely refused, and no word leaks, whatever storage does', async () => {
  const tally = {};
  for (let seed = 1; seed <= 20; seed++) await simulate(seed, tally);
  expect(Object.keys(tally).sort()).toEqual([
    ...['already_guessed', 'challenges ok', 'game_not_over', 'game_over', 'games ok', 'guesses ok', 'hints ok'],
    ...['invalid_guess', 'no_hint', 'resignation ok', 'review ok', 'stale_turn', 'state ok', 'unavailable'],
  ]);
});

test('a seed always plays out the same way', async () => {
  const tallies = [{}, {}];
  for (const tally of tallies) await simulate(7, tally);
  expect(tallies[0]).toEqual(tallies[1]);
});

test.each([1, 2, 3])("without the writes' conditions the checker fails, and names seed %d", async (seed) => {
  await expect(simulate(seed, {}, { ignoreConditions: true })).rejects.toThrow(
    new RegExp(`^Seed ${seed}: .* was stored at turn`),
  );
});
