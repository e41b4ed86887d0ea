// This baseline is a typical Lambda that starts a Wicked game or plays a guess. It caches its words while warm.
import { randomUUID } from 'node:crypto';
import { GetObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { PutCommand } from '@aws-sdk/lib-dynamodb';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { guessWithStrings, wordsFitting } from './strings';
import { client, load, TableName, type UsualGame } from './usual-state';

const s3 = new S3Client();
const kept: Record<string, string[]> = {};

async function wordsAt(Key: string): Promise<string[]> {
  if (!kept[Key]) {
    const { Body } = await s3.send(new GetObjectCommand({ Bucket: process.env.WORDS_BUCKET, Key }));
    kept[Key] = ((await Body?.transformToString()) ?? '').split('\n');
  }
  return kept[Key];
}

async function save(game: UsualGame): Promise<object> {
  await client.send(new PutCommand({ TableName, Item: { pk: game.id, game } }));
  return { statusCode: 200, body: JSON.stringify(game) };
}

export async function handler(event: APIGatewayProxyEventV2): Promise<object> {
  const { list, guess } = JSON.parse(event.body ?? '');
  if (!guess) {
    const key = `plain/${Buffer.from(list).toString('hex')}`;
    return save({ id: randomUUID(), key, pattern: '_'.repeat((await wordsAt(key))[0].length), guesses: '' });
  }
  const game = await load(event);
  const all = await wordsAt(game.key);
  const words = game.guesses ? wordsFitting(all, game.pattern, game.guesses) : all;
  const { pattern } = guessWithStrings({ words, pattern: game.pattern }, guess);
  return save({ ...game, pattern, guesses: game.guesses + guess });
}
