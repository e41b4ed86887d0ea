import type { Client } from '../../http';
import { loadScript } from '../platform';
import type { Profile } from '../saved/profiles';
import { deviceStorage } from '../saved/storage';

let device: Client | undefined;

/** Gives the client that plays a game. The profile's own saves each move. The device's is fetched when first needed. */
export async function clientFor(profile: Profile, { onDevice }: { onDevice?: boolean }): Promise<Client> {
  if (!onDevice) return profile.backend;
  const bundle = await loadScript<typeof import('./device')>('device');
  device ??= bundle.createDeviceClient(deviceStorage);
  return device;
}
