// These are the moments at which the page may call the backend unasked. None comes while the page is hidden.
import { type Failure, hadNoAnswer } from './failure';

/** A `tick` comes every few seconds. `retry` comes when "Try again" is pressed, or the network returns. */
export type Trigger = 'tick' | 'shown' | 'retry';

const TICK_MS = 3000;
const listeners = new Set<(trigger: Trigger) => void>();

/** Returns a function that stops the listening. */
export function onTrigger(listener: (trigger: Trigger) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function fire(trigger: Trigger): void {
  if (!document.hidden) for (const listener of listeners) listener(trigger);
}

/** A browser remembers that a script failed to load, and the cause may be a newer release, so then only a reload helps. */
export function retryAfter({ code }: Failure): void {
  if (code === 'no_script') location.reload();
  else fire('retry');
}

/** A failure that the backend sent waits for "Try again", so that open pages add nothing to a bad day's bill. */
export function isRetryDue(failure: Failure, trigger: Trigger): boolean {
  return trigger === 'retry' || hadNoAnswer(failure);
}

export function startTriggers(): void {
  setInterval(() => fire('tick'), TICK_MS);
  addEventListener('online', () => fire('retry'));
  document.addEventListener('visibilitychange', () => fire('shown'));
  // A window that stays in view on a desk is never hidden, while its player moves on another device.
  addEventListener('focus', () => fire('shown'));
}
