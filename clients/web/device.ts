// This is a bundle of its own, which the page loads only to play on the device.
import type { Entries } from '../../shared/words/word-list';
import type { Client } from '../http';
import { createLocalClient, type DeviceList } from '../local';

export async function createDeviceClient(root: string, storage: Storage | undefined): Promise<Client> {
  const words = await fetch(`${root}device-words.txt`);
  if (!words.ok) throw new Error(`The words came with status ${words.status}.`);
  return createLocalClient({ lists: { en: deviceListOf(await words.text()) }, storage });
}

/** `files/site.ts` writes each line as a word, a tab and its meaning, shortest words first. Nothing needs cleaning. */
export function deviceListOf(text: string): DeviceList {
  const byLength = new Map<number, Entries>();
  for (const line of text.split('\n')) {
    const [word, meaning] = line.split('\t');
    const entries: Entries = byLength.get(word.length) ?? new Map();
    byLength.set(word.length, entries.set(word, meaning || undefined));
  }
  return { language: 'en', byLength, leftOut: [], cluesAreMeanings: true };
}
