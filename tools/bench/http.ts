import assert from 'node:assert/strict';
import { race, type Sample, timed } from './measure';
import { Grid, versus } from './report';
import { randomGuesses, type Workbench } from './workbench';

const ROUNDS = 41;

export interface Servers {
  readonly ours: string;
  readonly usual: string;
}

async function call(url: string, body?: object): Promise<{ id: string; challenge: string }> {
  const init = body && { method: 'POST', body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  const response = await fetch(url, init);
  assert(response.ok, url);
  return response.json();
}

export async function benchHttp({ lists }: Workbench, { ours, usual }: Servers): Promise<void> {
  const grid = new Grid();
  const daily = new Date().toISOString().slice(0, 10);
  const { challenge } = await call(`${ours}/challenges`, { secret: 'sea otter' });

  for (const { name: list, length } of lists) {
    const settings = (mode: string): object => ({ mode, list, length: mode === 'criss-cross' ? 8 : length });
    const direct =
      (url: string, body?: object): Sample =>
      () =>
        timed(() => call(url, body));
    /** Times the last step, in a game of its own. */
    const inGame =
      (server: string, mode: string, ...steps: string[]): Sample =>
      async (round) => {
        const { id } = await call(`${server}/games`, settings(mode));
        const guess = mode === 'criss-cross' ? 'st' : randomGuesses(round)[0];
        let ms = 0;
        for (const [turn, step] of steps.entries()) {
          const body = step === '' || step === '/review' ? undefined : { turn, ...(step === '/guesses' && { guess }) };
          ms = await timed(() => call(`${server}/games/${id}${step}`, body));
        }
        return ms;
      };
    const usualStart = direct(`${usual}/games`, settings('wicked'));
    const usualGuess = inGame(usual, 'wicked', '/guesses');
    const usualState = inGame(usual, 'wicked', '');
    const features: Record<string, readonly [Sample, Sample]> = {
      start: [direct(`${ours}/games`, settings('wicked')), usualStart],
      'daily (start)': [direct(`${ours}/games`, { daily, list }), usualStart],
      'set a challenge (start)': [direct(`${ours}/challenges`, { secret: 'sea otter' }), usualStart],
      'take a challenge (start)': [direct(`${ours}/games`, { challenge }), usualStart],
      'first Wicked guess': [inGame(ours, 'wicked', '/guesses'), usualGuess],
      'first Nemesis guess': [inGame(ours, 'nemesis', '/guesses'), usualGuess],
      'first classic guess': [inGame(ours, 'classic', '/guesses'), usualGuess],
      'first Criss-Cross guess': [inGame(ours, 'criss-cross', '/guesses'), usualGuess],
      'hint (guess)': [inGame(ours, 'wicked', '/hints'), usualGuess],
      'resign (guess)': [inGame(ours, 'wicked', '/resignation'), usualGuess],
      'review (guess)': [inGame(ours, 'wicked', '/hints', '/resignation', '/review'), usualGuess],
      state: [inGame(ours, 'wicked', ''), usualState],
      'lists (state)': [direct(`${ours}/lists`), usualState],
    };
    for (const [feature, samples] of Object.entries(features))
      grid.set(feature, list, versus(await race(ROUNDS, ...samples)));
  }
  grid.print("Local HTTP: ms a call, against the usual build's Wicked (its nearest call in brackets)");
}
