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
    const found = await findGame(ports, id);
    if (!found.ok) return found;
    const { game, bucket } = found.value;
    const word = finalWord(game);
    if (!word.ok) return { ...word, game: await answerOf(ports, found.value) };
    const { lists } = ports;
    return reviewGame(game, await (bucket ? lists.bucket(bucket) : bucketHolding(word.value, game.language, lists)));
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
