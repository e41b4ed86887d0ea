import { DEADLINE_MS } from '../../lambdas/http/handler';
import { dateAt } from '../../shared/games/daily';
import { MAX_QUIZ_WORDS, MAX_ROOM_MEMBERS } from '../../shared/limits';
import { madeUpWords } from '../harness/made-up-words';
import { type ApiRequest, type Deployment, guessesIn, type TimedAnswer } from './deployment';
import { median } from './measure';
import { atMost, type Row } from './rows';
import type { Workbench } from './workbench';

const READS = 11;

export async function* benchRooms(_: Workbench, { aws, run }: Deployment): AsyncGenerator<Row> {
  const players = (await run('ours', Array(MAX_ROOM_MEMBERS).fill(['/players', {}]))).map(({ body }) => body.player);
  const [host] = players;

  async function roomOf(members: number, contents: object): Promise<string> {
    const [{ body }] = await run('ours', [['/rooms', { player: host, ...contents }]]);
    await run(
      'ours',
      players
        .slice(0, members)
        .map((player, row): ApiRequest => [`/rooms/${body.room}/members`, { player, name: `Row ${row}` }]),
    );
    return body.room;
  }

  /** Makes a quiz in which every member has started every word. */
  async function quizOf(members: number, rounds: number): Promise<{ room: string; games: TimedAnswer[] }> {
    const words = madeUpWords(rounds).map((secret) => ({ secret }));
    const room = await roomOf(members, { words });
    const startsOf = (player: string): ApiRequest[] =>
      words.map((_word, place) => ['/games', { room, round: place + 1, player }]);
    return { room, games: await run('ours', players.slice(0, members).flatMap(startsOf)) };
  }

  const timesOf = async (path: string): Promise<number[]> =>
    (await run('ours', Array(READS).fill([path]))).map(({ ms }) => ms);
  const tableOf = (room: string, file = ''): Promise<number[]> => timesOf(`/rooms/${room}${file}?player=${host}`);

  const { room, games } = await quizOf(30, 12);
  aws.calls.length = 0;
  await run('ours', guessesIn(games, 'e'), true);
  const writes = aws.calls.splice(0).filter(({ action }) => !action.includes('Get'));
  yield atMost('A move in a room', [writes.length / games.length], 'writes', 1);
  yield atMost('The table of 30 members by 12 words, warm', [median(await tableOf(room))], 'ms', 300);
  yield atMost('The same as a CSV', [median(await tableOf(room, '/results.csv'))], 'ms');
  const fullest = await quizOf(MAX_ROOM_MEMBERS, MAX_QUIZ_WORDS);
  yield atMost(
    'The table of 100 members by 30 words, at its slowest',
    [Math.max(...(await tableOf(fullest.room)))],
    'ms',
    DEADLINE_MS,
  );

  const week = Array.from({ length: 7 }, (_day, ago) => dateAt(Date.now() - ago * 86_400_000));
  await run(
    'ours',
    players.flatMap((player) => week.map((daily): ApiRequest => ['/games', { daily, player }])),
  );
  yield atMost(
    'A league of 100 who have played all week, warm',
    [median(await tableOf(await roomOf(MAX_ROOM_MEMBERS, {})))],
    'ms',
  );
  yield atMost("A player's history, warm", [median(await timesOf(`/players/${host}/dailies`))], 'ms');
}
