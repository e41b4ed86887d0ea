// This is a bundle of its own, which the page loads only to play on the device.
import { parseBuiltIn } from '../../shared/words/built-in-format';
import type { Client } from '../http';
import { createLocalClient, type DeviceList } from '../local';

export async function createDeviceClient(root: string, storage: Storage | undefined): Promise<Client> {
  const words = await fetch(`${root}device-words.txt`);
  if (!words.ok) throw new Error(`The words came with status ${words.status}.`);
  return createLocalClient({ lists: { en: deviceListOf(await words.text()) }, storage });
}

/** `files/site.ts` serves the built-in list `en-compact`, less the owner's blocked words. */
export function deviceListOf(text: string): DeviceList {
  return { ...parseBuiltIn(text, 'en'), cluesAreMeanings: true };
}
