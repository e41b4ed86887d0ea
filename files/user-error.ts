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
 */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
