import type { Client } from '../../http';
import { type Failure, SITE_URL } from '../platform';
import type { Profile } from '../saved/profiles';
import { deviceStorage } from '../saved/storage';

/** The build puts the bundle's hash here, and the backend refuses to answer it with another release's bundle. */
declare const DEVICE_VERSION: string;

let device: Client | undefined;

/** Gives the client that plays a game. The profile's own saves each move. The device's is fetched when first needed. */
export async function clientFor(profile: Profile, { onDevice }: { onDevice?: boolean }): Promise<Client> {
  if (!onDevice) return profile.backend;
  const bundle: typeof import('./device') = await import(`${SITE_URL}device.js?version=${DEVICE_VERSION}`).catch(() =>
    Promise.reject({ code: 'no_device' } satisfies Failure),
  );
  device ??= bundle.createDeviceClient(deviceStorage);
  return device;
}
