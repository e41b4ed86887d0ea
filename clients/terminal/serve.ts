import { once } from 'node:events';
import { type BackendOptions, startBackend } from '../../dev-server/backend';

export async function serve(options: BackendOptions): Promise<void> {
  // The signal handlers are added before startup and never removed, because under npm one Ctrl-C arrives twice.
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  const stopped = once(stopping.signal, 'abort');

  // The server keeps running even if the pipe that takes its log is closed.
  process.stdout.removeAllListeners('error').on('error', () => undefined);

  const backend = await startBackend(options, console.log);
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
