import { randomUUID } from 'node:crypto';
import { GetObjectCommand, S3Client } from '@aws-sdk/client-s3';
import type { Handler } from '../../../lambdas/http/handler';
import { guessWithStrings, wordsFitting } from './strings';
import { load, save } from './usual-storage';

const s3 = new S3Client();
const kept = new Map<string, string[]>();

async function wordsOf(list: string, length: number): Promise<string[]> {
  const Key = `plain/${list.replace(/\W/g, '')}_${length}`;
  if (!kept.has(Key)) {
    const { Body } = await s3.send(new GetObjectCommand({ Bucket: process.env.WORDS_BUCKET, Key }));
    kept.set(Key, ((await Body?.transformToString()) ?? '').split('\n'));
  }
  return kept.get(Key) ?? [];
}

/** Starts a Wicked game, or guesses in one. It keeps its words while warm. */
export const handler: Handler = async (event) => {
  const { list, length, guess } = JSON.parse(event.body ?? '');
  if (!event.pathParameters?.id) {
    const [word] = await wordsOf(list, length);
    return save({ id: randomUUID(), list, pattern: '_'.repeat(word.length), guesses: '' });
  }
  const game = await load(event);
  const all = await wordsOf(game.list, game.pattern.length);
  const words = game.guesses ? wordsFitting(all, game.pattern, game.guesses) : all;
  const { pattern } = guessWithStrings({ words, pattern: game.pattern }, guess);
  return save({ ...game, pattern, guesses: game.guesses + guess });
};
