import { simulate } from './simulate';

test('no move is lost, doubled or falsely refused, no word leaks, and every count is right, whatever storage does', async () => {
  const tally = {};
  const recounts = [];
  // A deleted challenge is seldom asked for, so the run goes on until one has been.
  for (let seed = 1; seed <= 20 || (!tally.challenge_not_found && seed <= 60); seed++)
    recounts.push(await simulate(seed, tally));
  for (const kind of ['games', 'cells'])
    expect(recounts.reduce((sum, recount) => sum + recount[kind], 0)).toBeGreaterThan(80);
  const answers =
    'challenges,closing,csv,deletion,games,guesses,hints,join,player,players,removal,resignation,results,review,room deletion,rooms,state,table';
  const refusals =
    'already_guessed,challenge_not_found,game_not_over,game_over,invalid_guess,name_taken,no_hint,not_host,not_member,player_not_found,room_closed,room_not_found,stale_turn,unavailable';
  expect(Object.keys(tally)).toEqual(
    expect.arrayContaining([...answers.split(',').map((route) => `${route} ok`), ...refusals.split(',')]),
  );
});

test('with a plain ADD 1 in place of the sets, the recount fails', async () => {
  const run = async () => {
    for (let seed = 1; seed <= 20; seed++) await simulate(seed, {}, { plainAdd: true });
  };
  await expect(run()).rejects.toThrow(/^Seed \d+: A (puzzle|challenge) counts/);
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
