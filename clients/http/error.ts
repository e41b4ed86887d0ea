import type { ProblemCode } from '../../shared/api/problems';
import type { GameAnswer } from '../../shared/api/types';

/** The API's own codes, and four for failures that never reached it or did not come from it. */
export type ErrorCode = ProblemCode | 'network_error' | 'timeout' | 'throttled' | 'unexpected_answer';

export class WickedwordsError extends Error {
  override readonly name = 'WickedwordsError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The HTTP status, if there was an answer. */
    readonly status?: number,
    /** On a conflict, the game as it stands. */
    readonly game?: GameAnswer,
  ) {
    super(message);
  }
}
