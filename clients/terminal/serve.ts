import { once } from 'node:events';
import { type BackendOptions, startBackend } from '../../dev-server/backend';
import { readBrand, type SiteSettings } from '../../site';

type SiteOptions = { readonly [Name in keyof SiteSettings as `site${Capitalize<Name>}`]: string };

export async function serve(options: BackendOptions & SiteOptions): Promise<void> {
  const { siteTitle: title, siteDescription: description, siteColor: color, siteIcon: icon } = options;
  const brand = readBrand({ title, description, color, icon, privacyUrl: options.sitePrivacyUrl }, '--site-');

  // The signal handlers are added before startup and never removed, because under npm one Ctrl-C arrives twice.
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  const stopped = once(stopping.signal, 'abort');

  // The server keeps running even if the pipe that takes its log is closed.
  process.stdout.removeAllListeners('error').on('error', () => undefined);

  const backend = await startBackend({ ...options, brand }, console.log);
  console.log(`Listening on ${backend.url}`);
  const curl = `curl ${backend.url}/games -d '{"mode":"wicked","length":5}'`;
  console.log(
    options.jwtIssuer
      ? `Every call needs a token, and there is no page. Try: ${curl} -H "authorization: Bearer $TOKEN"`
      : `Open that address to play, or try: ${curl}`,
  );
  await stopped;
  await backend.stop();
}
