import type { ErrorCode } from '../../http';

/** The client's codes, and three for what only the page can tell. */
export type FailureCode = ErrorCode | 'game_lost' | 'no_device' | 'not_a_link';

/** An error as plain data, which can be kept in the state and in storage. */
export interface Failure {
  readonly code: FailureCode;
  readonly message: string;
}

export interface Settled<Value> {
  readonly value?: Value;
  readonly failure?: Failure;
}

export function failureOf(error: unknown): Failure {
  const { code = 'unexpected_answer', message } = error as Partial<Failure> & Error;
  return { code, message };
}

/** Waits for a call, and gives its value or its failure. It never rejects. */
export function settled<Value>(answer: Promise<Value>): Promise<Settled<Value>> {
  return answer.then(
    (value) => ({ value }),
    (error) => ({ failure: failureOf(error) }),
  );
}

export function hadNoAnswer(failure: Failure | undefined): boolean {
  return failure?.code === 'network_error' || failure?.code === 'timeout';
}

/** When the backend cannot be reached, the page offers a game on the device. A school's filter answers 401 or 403. */
export function isUnreachable({ code }: Failure): boolean {
  return ['network_error', 'timeout', 'throttled', 'unavailable', 'unexpected_answer', 'unauthorized'].includes(code);
}

/** The page offers "Try again" only for a failure that may be temporary. */
export function isRetryable(failure: Failure): boolean {
  return isUnreachable(failure) || ['internal_error', 'route_not_found', 'no_device'].includes(failure.code);
}
