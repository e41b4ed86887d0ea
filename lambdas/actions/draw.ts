import type { ProblemCode } from '../../shared/api/problems';
import type { StartRequest } from '../../shared/api/types';
import { startGame } from '../../shared/games/engine';
import { DEFAULT_MODE, RULES } from '../../shared/games/registry';
import { accept, type Outcome, refuse } from '../../shared/outcome';
import { type CataloguedBucket, DEFAULT_LIST } from '../../shared/words/catalogue';
import type { Ports, StoredGame } from '../ports';

/** A game before its first move, and before it has an ID. */
export type Puzzle = Omit<StoredGame, 'id' | 'expiresAt'>;

export async function drawPuzzle(
  { lists, system }: Ports,
  request: StartRequest,
  signal: AbortSignal,
): Promise<Outcome<Puzzle, ProblemCode>> {
  const { mode = DEFAULT_MODE, list: name = DEFAULT_LIST } = request;
  const catalogue = await lists.catalogue(signal);
  const list = catalogue.lists.find((candidate) => candidate.name === name);
  if (!list) {
    return refuse(
      'unknown_list',
      `Choose one of these lists: ${catalogue.lists.map((known) => known.name).join(', ')}.`,
    );
  }
  const length = RULES[mode].chooseLength(list.buckets, request, system.random);
  if (!length.ok) return length;
  const { hash } = list.buckets.find((bucket) => bucket.length === length.value) as CataloguedBucket;
  const game = startGame({ ...request, mode }, await lists.bucket(hash, signal), system.random);
  return game.ok ? accept({ game: game.value, list: name, bucket: hash }) : game;
}
