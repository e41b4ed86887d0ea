// S3 objects are read with a signed GET, using SDK packages that the DynamoDB client already bundles. Loading
// `client-s3` would add a third to a cold start.
import { setTimeout as sleep } from 'node:timers/promises';
import { Sha256 } from '@smithy/core/checksum';
import { HttpRequest } from '@smithy/core/protocols';
import { SignatureV4 } from '@smithy/signature-v4';
import { StorageError } from '../../shared/ports';
import { ATTEMPTS, httpWithTimeouts, readAll } from './connection';
import { type Environment, identityOf, setting } from './environment';

const BACKOFF_MS = 50;

export type GetObject = (key: string, signal: AbortSignal) => Promise<Uint8Array>;

export function s3Objects(environment: Environment): GetObject {
  const http = httpWithTimeouts();

  return async (key, abortSignal) => {
    for (let attempt = 1; ; attempt++) {
      const request = await signedGet(environment, key);
      let isLast = attempt === ATTEMPTS;
      let cause: string;
      try {
        const { statusCode, body } = (await http.handle(request, { abortSignal })).response;
        const bytes = await readAll(body);
        if (statusCode === 200) return bytes;
        isLast ||= statusCode < 500;
        cause = `S3 answered ${statusCode}`;
      } catch (error) {
        cause = (error as NodeJS.ErrnoException).code ?? (error as Error).name;
      }
      if (isLast || abortSignal.aborted) throw new StorageError(`${cause} for ${key}`);
      await sleep(attempt * BACKOFF_MS);
    }
  };
}

export async function signedGet(environment: Environment, key: string, signingDate?: Date): Promise<HttpRequest> {
  const endpoint = environment.AWS_ENDPOINT_URL_S3;
  const base = endpoint
    ? `${endpoint.replace(/\/$/, '')}/${setting(environment, 'WORDS_BUCKET')}`
    : `https://${setting(environment, 'WORDS_HOST')}`;
  const { protocol, hostname, host, port, pathname: path } = new URL(`${base}/${key}`);
  const request = new HttpRequest({ protocol, hostname, port: Number(port) || undefined, path, headers: { host } });
  const signer = new SignatureV4({ ...identityOf(environment), service: 's3', sha256: Sha256, uriEscapePath: false });
  return (await signer.sign(request, { signingDate })) as HttpRequest;
}
