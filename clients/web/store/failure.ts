import type { ErrorCode } from '../../http';

/** An error as plain data, which can be kept in the state and in storage. */
export interface Failure {
  readonly code: ErrorCode;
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
