import { RefusalError } from '../api/refusal';
import type { REVIEW_ROUTES } from '../api/routes/review';
import { reviewGame } from '../games/engine';
import type { StoredGame } from '../items';
import type { WordLists } from '../ports';
import type { Bucket } from '../words/bucket';
import { lengthOf } from '../words/text';
import type { Actions } from './action';
import { answerOf } from './answer';
import { findGame } from './find';

export const reviewActions: Actions<typeof REVIEW_ROUTES> = {
  async getReview(ports, { id }) {
    const stored = await findGame(ports, id);
    const review = reviewGame(stored.game, await wordsFor(stored, ports.lists));
    if (!review.ok) throw new RefusalError(review.code, review.detail, await answerOf(ports, stored));
    return { value: review.value };
  },
};

async function wordsFor({ game, bucket }: StoredGame, lists: WordLists): Promise<Bucket | undefined> {
  if (game.status === 'playing') return undefined;
  if (bucket) return lists.bucket(bucket);
  // A challenge has no word list, so it is reviewed against the first list that contains its secret.
  const { word = '', language } = game;
  for (const list of (await lists.catalogue()).lists) {
    const listed = list.language === language && list.buckets.find(({ length }) => length === lengthOf(word));
    const words = listed ? await lists.bucket(listed.id) : undefined;
    if (words?.find(word) !== undefined) return words;
  }
  return undefined;
}
