// Compiled against the installed package, and never run: each line must compile, or fail to, as marked.
import { createClient, type HangmanMode, type Mode, type StartRequest } from 'wickedwords/client';

const client = createClient('');
declare const hangman: HangmanMode;
declare const anyMode: Mode;
declare const request: StartRequest;

export const patterns: string[] = [
  (await client.start()).state.pattern,
  (await client.start({ length: 5, level: 'easy' })).state.pattern,
  (await client.start({ mode: hangman, maxMisses: 5 })).state.pattern,
  (await client.start({ mode: 'wicked', debug: true, player: 'me' })).state.pattern,
  (await client.start({ daily: '2027-01-04', list: 'en' })).state.pattern,
];
export const score: number = (await client.start({ mode: 'criss-cross', difficulty: 'fixed' })).state.score;
export const played: number = (await client.call('getDailyResults', { date: '2027-01-04' })).played;
await client.start({ mode: anyMode, length: 6 });
await client.start({ challenge: 'ID', name: 'Row 3' });
await client.start(request);

// @ts-expect-error: no such mode
await client.start({ mode: 'evil' });
// @ts-expect-error: Criss-Cross has no misses
await client.start({ mode: 'criss-cross', maxMisses: 5 });
// @ts-expect-error: classic has no groups
await client.start({ debug: true });
// @ts-expect-error: Hangman has no difficulty
await client.start({ mode: 'wicked', difficulty: 'fixed' });
// @ts-expect-error: Nemesis has no daily
await client.start({ mode: 'nemesis', daily: '2027-01-04' });
// @ts-expect-error: a daily takes no options
await client.start({ daily: '2027-01-04', length: 5 });
// @ts-expect-error: a name goes only with a challenge
await client.start({ name: 'Row 3' });
// @ts-expect-error: a guess needs its turn
await client.call('guess', { id: 'ID', guess: 'e' });
