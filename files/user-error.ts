import { getSystemErrorMap } from 'node:util';
import { printable } from '../shared/words/text';

/** A UserError is a mistake that the user can fix from its one-line message, so no stack trace is shown. */
export class UserError extends Error {
  override readonly name = 'UserError';

  constructor(message: string) {
    super(printable(message));
  }
}

/**
 * Returns the plain part of a system error, such as "no such file or directory", without Node's error code and path.
 * LevelDB and `fetch` wrap that error in their own, so it is unwrapped first.
 */
export function causeOf(error: unknown): string {
  const { errno, message, cause, errors } = error as NodeJS.ErrnoException & Partial<AggregateError>;
  const wrapped = cause ?? errors?.[0];
  return wrapped ? causeOf(wrapped) : (getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
}
