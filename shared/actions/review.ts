import { orThrow, RefusalError } from '../api/refusal';
import type { REVIEW_ROUTES } from '../api/routes/review';
import { finalWord, reviewGame } from '../games/engine';
import type { WordLists } from '../ports';
import type { Bucket } from '../words/bucket';
import { lengthOf } from '../words/text';
import type { Actions } from './action';
import { answerOf } from './answer';
import { findGame } from './find';

export const reviewActions: Actions<typeof REVIEW_ROUTES> = {
  async getReview(ports, { id }) {
    const stored = await findGame(ports, id);
    const { game, bucket } = stored;
    const word = finalWord(game);
    if (!word.ok) throw new RefusalError(word.code, word.detail, await answerOf(ports, stored));
    const { lists } = ports;
    const words = await (bucket ? lists.bucket(bucket) : bucketHolding(word.value, game.language, lists));
    return { value: orThrow(reviewGame(game, words)) };
  },
};

/** A challenge has no word list, so it is reviewed against the first list that contains its secret. */
async function bucketHolding(secret: string, language: string, lists: WordLists): Promise<Bucket | undefined> {
  for (const list of (await lists.catalogue()).lists) {
    const listed = list.language === language && list.buckets.find(({ length }) => length === lengthOf(secret));
    if (!listed) continue;
    const bucket = await lists.bucket(listed.id);
    if (bucket.find(secret) !== undefined) return bucket;
  }
  return undefined;
}
