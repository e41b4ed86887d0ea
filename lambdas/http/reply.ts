import { PROBLEMS, type ProblemCode } from '../../shared/api/problems';
import type { GameAnswer, Problem } from '../../shared/api/types';
import type { Refusal } from '../../shared/outcome';

/** An answer in API Gateway's payload format 2.0. */
export interface Reply {
  readonly statusCode: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
  readonly isBase64Encoded?: boolean;
}

export function json(statusCode: number, value: unknown, headers: Record<string, string> = {}): Reply {
  return {
    statusCode,
    headers: {
      'content-type': 'application/json',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      ...headers,
    },
    body: JSON.stringify(value),
  };
}

/** A conflict carries the game as it stands, so that the client can catch up. */
export function problem({ code, detail }: Omit<Refusal<ProblemCode>, 'ok'>, game?: GameAnswer): Reply {
  const { status, title } = PROBLEMS[code];
  const body: Problem = { status, title, detail, code, ...(status === 409 && { game }) };
  return json(status, body, {
    'content-type': 'application/problem+json',
    ...(code === 'unavailable' && { 'retry-after': '1' }),
  });
}
