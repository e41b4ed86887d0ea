/**
 * Makes a version 4 UUID, such as a start's `requestId`. `crypto.randomUUID` is missing from pages on plain HTTP.
 * Gives undefined where there is no secure randomness, as in plain React Native: whoever guessed the ID would get the game.
 */
export function randomUuid(): string | undefined {
  const bytes = globalThis.crypto?.getRandomValues?.(new Uint8Array(36));
  return (
    bytes && 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, (_, at: number) => (bytes[at] % 16).toString(16))
  );
}
