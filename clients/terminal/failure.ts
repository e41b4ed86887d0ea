import { causeOf } from '../../files/user-error';
import { WickedwordsError } from '../http';

/** Returns an error's message. For a failed call to a backend, it adds what the person at the terminal needs to know. */
export function explain(error: Error): string {
  if (!(error instanceof WickedwordsError)) return error.message;
  if (error.code === 'unauthorized') return 'The backend has a sign-in. Set WICKEDWORDS_TOKEN to a valid bearer token.';
  return `${error.message} (${error.code === 'network_error' ? causeOf(error) : error.code})`;
}
