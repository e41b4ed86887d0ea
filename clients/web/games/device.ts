// This is a bundle of its own, which the page loads only to play on the device.
import { parseBuiltIn } from '../../../shared/words/built-in-format';
import type { Client, DeviceStorage } from '../../http';
import { createLocalClient } from '../../local';

/** `site/index.ts` puts the built-in list `en-compact`, less the owner's blocked words, in front of this script. */
declare const WORDS: string;

export function createDeviceClient(storage: DeviceStorage): Client {
  return createLocalClient({ lists: { en: { ...parseBuiltIn(WORDS, 'en'), cluesAreMeanings: true } }, storage });
}
