import type { ProblemCode } from '../../shared/api/problems';
import type { GameAnswer } from '../../shared/api/types';

/** The API's own codes, and four for failures that never reached it or did not come from it. */
export type ErrorCode = ProblemCode | 'network_error' | 'timeout' | 'throttled' | 'unexpected_answer';

type ErrorDetails = Pick<WickedwordsError, 'status' | 'game' | 'cause'>;

export class WickedwordsError extends Error {
  override readonly name = 'WickedwordsError';
  /** The HTTP status, if there was an answer. */
  readonly status?: number;
  /** After a conflict, this is the game as it stands. */
  readonly game?: GameAnswer;

  /** `instanceof` compares names, because each of the package's bundles has its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'WickedwordsError';
  }

  constructor(
    readonly code: ErrorCode,
    message: string,
    { status, game, cause }: ErrorDetails = {},
  ) {
    super(message, cause === undefined ? undefined : { cause });
    this.status = status;
    this.game = game;
  }
}
