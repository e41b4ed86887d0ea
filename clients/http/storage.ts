/** Both `localStorage` and React Native's AsyncStorage fit this interface. */
export interface DeviceStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

/** A corrupt value counts as missing, so that it is the only thing lost and the next write replaces it. */
export function parseStored<Value>(text: string | null | undefined): Value | undefined {
  try {
    return JSON.parse(text ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}
