// The usual build: CommonJS, with the SDK left in node_modules as CDK does by default.
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { Reply } from '../../../lambdas/http/reply';

export interface UsualGame {
  id: string;
  list: string;
  pattern: string;
  guesses: string;
}

const client = DynamoDBDocumentClient.from(new DynamoDBClient());
const TableName = process.env.TABLE_NAME;

export async function load(event: APIGatewayProxyEventV2): Promise<UsualGame> {
  const get = new GetCommand({ TableName, Key: { pk: event.pathParameters?.id }, ConsistentRead: true });
  return (await client.send(get)).Item?.game;
}

export async function save(game: UsualGame): Promise<Reply> {
  await client.send(new PutCommand({ TableName, Item: { pk: game.id, game } }));
  return reply(game);
}

export function reply(game: UsualGame): Reply {
  return { statusCode: 200, headers: {}, body: JSON.stringify({ ...game, turn: game.guesses.length }) };
}
