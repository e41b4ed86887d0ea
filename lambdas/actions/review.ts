import { finalWord, reviewGame } from '../../shared/games/engine';
import type { Bucket } from '../../shared/words/bucket';
import { lengthOf } from '../../shared/words/text';
import type { Routes } from '../http/handler';
import { json, problem } from '../http/reply';
import type { Ports, WordLists } from '../ports';
import { answerOf } from './answer';
import { find } from './find';

export function reviewRoutes({ games, lists }: Pick<Ports, 'games' | 'lists'>): Routes {
  return {
    async getReview({ id, signal }) {
      const found = await find(games, 'game', id, signal);
      if (!found.ok) return problem(found);
      const { game, bucket: hash } = found.value;
      const word = finalWord(game);
      if (!word.ok) return problem(word, answerOf(found.value));
      const bucket = await (hash
        ? lists.bucket(hash, signal)
        : bucketHolding(word.value, game.language, lists, signal));
      const review = reviewGame(game, bucket);
      return review.ok ? json(200, review.value) : problem(review);
    },
  };
}

/** A challenge has no list, so it is reviewed against the first one that holds its secret. */
async function bucketHolding(
  secret: string,
  language: string,
  lists: WordLists,
  signal: AbortSignal,
): Promise<Bucket | undefined> {
  for (const list of (await lists.catalogue(signal)).lists) {
    const listed = list.language === language && list.buckets.find(({ length }) => length === lengthOf(secret));
    if (!listed) continue;
    const bucket = await lists.bucket(listed.hash, signal);
    if (bucket.find(secret) !== undefined) return bucket;
  }
  return undefined;
}
