/** Both `localStorage` and React Native's AsyncStorage fit this interface. */
export interface DeviceStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}
