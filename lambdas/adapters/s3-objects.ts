// One signed GET, made of the SDK's own parts. They are in the bundle for DynamoDB's sake anyway,
// where loading `client-s3` would add a third to a cold start.
import { setTimeout as sleep } from 'node:timers/promises';
import { Sha256 } from '@smithy/core/checksum';
import { HttpRequest } from '@smithy/core/protocols';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import { SignatureV4 } from '@smithy/signature-v4';
import { StorageError } from '../ports';
import { type Environment, identityOf, setting } from './environment';
import { readAll } from './read-all';

const ATTEMPTS = 3;
const BACKOFF_MS = 50;

export type GetObject = (key: string, signal: AbortSignal) => Promise<Uint8Array>;

export function s3Objects(environment: Environment): GetObject {
  const sign = objectSigner(environment);
  const http = new NodeHttpHandler();

  async function getOnce(key: string, abortSignal: AbortSignal): Promise<{ status: number; bytes: Uint8Array }> {
    const { response } = await http.handle(await sign(key), { abortSignal });
    return { status: response.statusCode, bytes: await readAll(response.body) };
  }

  return async (key, signal) => {
    for (let attempt = 1; ; attempt++) {
      // A socket kept alive while the function was frozen often turns out to be dead.
      const answer = await getOnce(key, signal).catch((error: unknown) => {
        if (attempt === ATTEMPTS) throw error;
      });
      if (answer?.status === 200) return answer.bytes;
      if (answer && (answer.status < 500 || attempt === ATTEMPTS)) {
        throw new StorageError(`S3 answered ${answer.status} for ${key}`);
      }
      await sleep(attempt * BACKOFF_MS, undefined, { signal });
    }
  };
}

export function objectSigner(environment: Environment): (key: string, signingDate?: Date) => Promise<HttpRequest> {
  const signer = new SignatureV4({ ...identityOf(environment), service: 's3', sha256: Sha256, uriEscapePath: false });
  const endpoint = environment.AWS_ENDPOINT_URL_S3;
  const base = endpoint
    ? `${endpoint.replace(/\/$/, '')}/${setting(environment, 'WORDS_BUCKET')}`
    : `https://${setting(environment, 'WORDS_HOST')}`;
  return async (key, signingDate) => {
    const { protocol, hostname, host, port, pathname: path } = new URL(`${base}/${key}`);
    const request = new HttpRequest({ protocol, hostname, port: Number(port) || undefined, path, headers: { host } });
    return (await signer.sign(request, { signingDate })) as HttpRequest;
  };
}
