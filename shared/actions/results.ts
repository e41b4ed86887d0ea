// A puzzle's results are stored as DynamoDB string sets, with one short string, called a mark, for each finished game.
// Adding to a set is idempotent, so a retry cannot count a game twice and no transaction is needed.
import type { ResultsAnswer } from '../api/types';
import { identityOf, resultOf } from '../games/engine';
import { RULES } from '../games/registry';
import type { Mode } from '../games/types';
import type { Expiring, Puzzle, StoredChallenge, StoredGame } from '../items';
import type { Ports, System } from '../ports';
import { DAY_SECONDS, timestamp } from './expiry';
import { hashOf } from './hash';

/**
 * Results are sharded by a hash of the game's ID, so that no item passes 4 KB. A shard stays under 1 KB for a puzzle
 * with 2,000 games, and still has room at 10,000.
 */
const SHARDS = 32;
const MARKS_IN_SHARD = 420;
/** A challenge's rows fill pages in order. Seventeen rows with the longest names and IDs fit in a 4 KB item. */
const MAX_ROWS = 500;
const ROWS_IN_PAGE = 17;
const PAGES = Math.ceil(MAX_ROWS / ROWS_IN_PAGE);

export const DAYS_DAILY_KEPT = 90;
/** A tally with more games is cached for longer, because one more game changes it less. */
const CACHE_MS_PER_GAME = 5;
const MAX_CACHE_MS = 5000;

const DIGEST_IN_MARK = 7;
const OUTCOME_IN_MARK = 2;

export function dailyExpiry(date: string): number {
  return Date.parse(date) / 1000 + DAYS_DAILY_KEPT * DAY_SECONDS;
}

/** The ID includes the word or the opening position, so that the results start again when the list's owner replaces a daily. */
export function dailyResultsId({ daily, list, game }: Puzzle, system: System): string {
  return system.digest(JSON.stringify([daily, list, game.mode, identityOf(game)]));
}

export async function countForPuzzle(ports: Ports, finished: StoredGame, isRetry: boolean): Promise<void> {
  const { daily, challenge } = finished;
  if (daily) {
    const results = { id: dailyResultsId(finished, ports.system), expiresAt: dailyExpiry(daily) };
    await addMark(ports, finished, results, isRetry);
  }
  if (challenge) await countForChallenge(ports, finished, challenge, isRetry);
}

async function countForChallenge(ports: Ports, finished: StoredGame, id: string, isRetry: boolean): Promise<void> {
  const before = await ports.store.read('challenge', id);
  if (!before || before.isDeleted) {
    // An earlier attempt may have written results while the challenge was being deleted.
    if (isRetry) await removeResults(ports, id);
    return;
  }
  await addMark(ports, finished, before, isRetry);
  await addRow(ports, before, rowOf(finished, ports.system));
  const after = await ports.store.read('challenge', id);
  if (!after || after.isDeleted) await removeResults(ports, id);
}

/** A retry reads before it writes, so that a game that is already counted costs no write. */
async function addMark(ports: Ports, finished: StoredGame, results: Expiring, isRetry: boolean): Promise<void> {
  const { id, expiresAt } = results;
  const shard = { id: shardIds(id)[hashOf(ports.system, finished.id) % SHARDS], expiresAt };
  const mark = markOf(finished, ports.system);
  const marks = isRetry ? [...((await ports.store.read('results', shard.id))?.members ?? [])] : [];
  if (!marks.includes(mark) && marks.length < MARKS_IN_SHARD) await ports.store.addMember(shard, mark, MARKS_IN_SHARD);
}

/** One batch read finds the first page with room, so the 500th name takes no more round trips than the first. */
async function addRow({ store }: Ports, { id, expiresAt, keyDigest }: StoredChallenge, row: string): Promise<void> {
  if (!keyDigest) return;
  const pages = (await store.readMany('results', pageIds(id))).map(({ members }) => [...members]);
  const marks = pages.flat().map((other) => parseRow(other).mark);
  if (marks.length >= MAX_ROWS || marks.includes(parseRow(row).mark)) return;
  // A full page never changes, so every attempt skips the same pages and the row is added only once.
  const fullPages = pages.filter((rows) => rows.length >= ROWS_IN_PAGE).length;
  for (const page of pageIds(id).slice(fullPages)) {
    if (await store.addMember({ id: page, expiresAt }, row, ROWS_IN_PAGE)) return;
  }
}

export async function removeResults({ store }: Ports, challenge: string): Promise<void> {
  const parts = await store.readMany('results', [...pageIds(challenge), ...shardIds(challenge)]);
  await Promise.all(parts.map(({ id }) => store.remove('results', id)));
}

export async function readTally(
  { store, system, tallyCache }: Ports,
  resultsId: string,
  mode: Mode,
): Promise<ResultsAnswer> {
  const cached = tallyCache.get(resultsId);
  if (cached && system.now() < cached.until) return cached.results;

  const shards = await store.readMany('results', shardIds(resultsId), { eventuallyConsistent: true });
  const marks = shards.map(({ members }) => [...members]);
  const isFull = marks.some((each) => each.length >= MARKS_IN_SHARD);
  const results = { ...tallyOf(marks.flat(), mode), ...(isFull && { full: true }) };
  const until = system.now() + Math.min(MAX_CACHE_MS, results.played * CACHE_MS_PER_GAME);
  tallyCache.set(resultsId, { results, until });
  return results;
}

export function tallyOf(marks: readonly string[], mode: Mode): ResultsAnswer {
  const wins = marks.map(outcomeIn).filter(({ status }) => status === 'won');
  const counts: Record<number, number> = {};
  for (const { value } of wins) counts[value] = (counts[value] ?? 0) + 1;
  return { played: marks.length, won: wins.length, [RULES[mode].measure === 'score' ? 'scores' : 'misses']: counts };
}

/** Returns a challenge's rows in the order in which the games ended, without the names of players who are gone. */
export async function readRows(
  { store }: Ports,
  { id, game }: StoredChallenge,
): Promise<Pick<ResultsAnswer, 'games' | 'full'>> {
  const pages = await store.readMany('results', pageIds(id), { eventuallyConsistent: true });
  const all = pages.flatMap(({ members }) => [...members].map(parseRow));
  const rows = all.sort((a, b) => a.finishedAt - b.finishedAt).slice(0, MAX_ROWS);
  const playerIds = new Set(rows.flatMap(({ player }) => player ?? []));
  const players = await store.readMany('player', [...playerIds], { eventuallyConsistent: true });
  const lives = new Map(players.map((player) => [player.id, player.life]));
  const games = rows.map(({ mark, player, life, finishedAt, name }) => {
    const { status, value } = outcomeIn(mark);
    const shownName = !player || lives.get(player) === life ? name : undefined;
    return { name: shownName, status, [RULES[game.mode].measure]: value, finishedAt: timestamp(finishedAt / 1000) };
  });
  return { games, ...(games.length >= MAX_ROWS && { full: true }) };
}

/** A row is "MARK,PLAYER,LIFE TIME NAME". Only a row with a name has its player, and none has in item format 3. */
function rowOf(finished: StoredGame, system: System): string {
  const { name, ticket, finishedAt = finished.writtenAt } = finished;
  const owner = name && ticket ? `,${ticket.player},${ticket.life}` : '';
  return [markOf(finished, system) + owner, finishedAt, name].join(' ');
}

/** Returns the row without its name and its player if this game made it, and otherwise as it is. */
export function withoutName(row: string, game: StoredGame, system: System): string {
  return parseRow(row).mark === markOf(game, system) ? rowOf({ ...game, name: undefined }, system) : row;
}

function parseRow(row: string): { mark: string; player?: string; life: number; finishedAt: number; name?: string } {
  const [head, finishedAt, ...name] = row.split(' ');
  const [mark, player, life] = head.split(',');
  return { mark, player, life: Number(life), finishedAt: Number(finishedAt), name: name.join(' ') || undefined };
}

/** A mark is a short digest of the game's ID, followed by the game's outcome in base 36. */
function markOf({ id, game }: StoredGame, system: System): string {
  const outcome = 2 * resultOf(game).value + Number(game.status === 'won');
  return system.digest(id).slice(0, DIGEST_IN_MARK) + outcome.toString(36).padStart(OUTCOME_IN_MARK, '0');
}

function outcomeIn(mark: string): { status: 'won' | 'lost'; value: number } {
  const outcome = Number.parseInt(mark.slice(DIGEST_IN_MARK), 36);
  return { status: outcome % 2 === 1 ? 'won' : 'lost', value: Math.floor(outcome / 2) };
}

function shardIds(resultsId: string): string[] {
  return Array.from({ length: SHARDS }, (_, shard) => `${resultsId}#${shard}`);
}

export function pageIds(challenge: string): string[] {
  return Array.from({ length: PAGES }, (_, page) => `${challenge}#names#${page}`);
}
