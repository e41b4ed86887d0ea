import { getSystemErrorMap } from 'node:util';
import { printable } from '../shared/words/text';

/** A mistake that its one-line message is enough to mend. No stack trace is shown for it. */
export class UserError extends Error {
  override readonly name = 'UserError';

  constructor(message: string) {
    super(printable(message));
  }
}

/** "no such file or directory", where Node says "ENOENT: no such file or directory, open '…'". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
