import type { ErrorCode } from '../../http';

/** The client's codes, and a few for what only the page can tell. */
export type FailureCode = ErrorCode | 'game_lost' | 'no_script' | 'not_a_link' | 'moves_waiting' | 'no_words';

export interface Failure {
  readonly code: FailureCode;
  /** An action is tried again by its own button. */
  readonly isOfAction?: true;
}

export function failureOf(error: unknown): Failure {
  const { code } = error as Partial<Failure>;
  // An error with no code is a fault of the page's own.
  if (!code) console.error(error);
  return { code: code ?? 'unexpected_answer' };
}

export function hadNoAnswer({ code }: Failure): boolean {
  return code === 'network_error' || code === 'timeout';
}

/** When the backend cannot be reached, the page offers a game on the device. A school's filter answers 401 or 403. */
export function isUnreachable({ code }: Failure): boolean {
  return ['network_error', 'timeout', 'throttled', 'unavailable', 'unexpected_answer', 'unauthorized'].includes(code);
}

/** The page offers "Try again" only for a failure that may be temporary. */
export function isRetryable(failure: Failure): boolean {
  const isTemporary = isUnreachable(failure) || ['internal_error', 'route_not_found'].includes(failure.code);
  return failure.code === 'no_script' || (isTemporary && !failure.isOfAction);
}
