/**
 * Makes a version 4 UUID, such as a start's `requestId`. Gives undefined where there is no secure randomness, as in
 * plain React Native: whoever guessed the ID would get the game.
 */
export function randomUuid(): string | undefined {
  if (typeof globalThis.crypto?.randomUUID === 'function') return crypto.randomUUID();
  // A page on plain HTTP, and React Native's polyfill, have only this function.
  const bytes = globalThis.crypto?.getRandomValues?.(new Uint8Array(36));
  return (
    bytes && 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, (_, at: number) => (bytes[at] % 16).toString(16))
  );
}
