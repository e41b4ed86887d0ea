// This file reads S3 objects with a signed GET, using SDK packages that the DynamoDB client already bundles. Loading
// `client-s3` would add a third to a cold start.
import { setTimeout as sleep } from 'node:timers/promises';
import { Sha256 } from '@smithy/core/checksum';
import { HttpRequest } from '@smithy/core/protocols';
import type { NodeHttpHandler } from '@smithy/node-http-handler';
import { SignatureV4 } from '@smithy/signature-v4';
import { StorageError } from '../../shared/ports';
import { ATTEMPTS, httpWithTimeouts, readAll } from './connection';
import { type Environment, identityOf, setting } from './environment';

const BACKOFF_MS = 50;

export type GetObject = (key: string, signal: AbortSignal) => Promise<Uint8Array>;

interface Attempt {
  readonly status?: number;
  readonly bytes: Uint8Array;
  /** The network error's code is set when S3 sent no response. */
  readonly failure?: string;
}

export function s3Objects(environment: Environment): GetObject {
  const http = httpWithTimeouts();

  return async (key, abortSignal) => {
    for (let attempt = 1; ; attempt++) {
      const { status, bytes, failure } = await getOnce(http, await signedGet(environment, key), abortSignal);
      if (status === 200) return bytes;
      if (attempt === ATTEMPTS || abortSignal.aborted || (status && status < 500)) {
        throw new StorageError(status ? `S3 answered ${status} for ${key}` : `${failure} for ${key}`);
      }
      await sleep(attempt * BACKOFF_MS);
    }
  };
}

async function getOnce(http: NodeHttpHandler, request: HttpRequest, abortSignal: AbortSignal): Promise<Attempt> {
  try {
    const { response } = await http.handle(request, { abortSignal });
    return { status: response.statusCode, bytes: await readAll(response.body) };
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    return { bytes: new Uint8Array(), failure: code ?? name };
  }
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
