// This baseline is a typical Lambda that reads a game. It has no validation, deadline, condition or logging.
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand } from '@aws-sdk/lib-dynamodb';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';

export interface UsualGame {
  id: string;
  key: string;
  pattern: string;
  guesses: string;
}

export const client = DynamoDBDocumentClient.from(new DynamoDBClient());
export const TableName = process.env.TABLE_NAME;

export async function load({ pathParameters }: APIGatewayProxyEventV2): Promise<UsualGame> {
  const get = new GetCommand({ TableName, Key: { pk: pathParameters?.id }, ConsistentRead: true });
  return (await client.send(get)).Item?.game;
}

export async function handler(event: APIGatewayProxyEventV2): Promise<object> {
  return { statusCode: 200, body: JSON.stringify(await load(event)) };
}
