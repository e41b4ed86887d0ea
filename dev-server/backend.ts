import { join, resolve } from 'node:path';
import { compileLists } from '../files/compile-lists';
import { findLists, type ListSettings } from '../files/list-folder';
import { lambdaFolder } from '../files/package-paths';
import { causeOf, UserError } from '../files/user-error';
import { connectToDynamoDb } from '../lambdas/adapters/dynamodb-client';
import { BUCKET_CACHE_BYTES } from '../lambdas/sizing';
import { ALL_ROUTES } from '../shared/api/routes';
import { type Brand, writeSite } from '../site';
import { jwtAuthorizer } from './authorizer';
import { inDataFolder, lockFolder } from './data-folder';
import { startExpiry } from './expiry';
import { createGateway } from './gateway';
import { listen, type Service } from './listen';
import { LOCAL_IDENTITY, LOCAL_TABLE, startLocalDynamoDb } from './local-dynamodb';
import { startLocalS3 } from './local-s3';

export interface BackendOptions extends ListSettings {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  /** The JWT issuer and audience must be given together. Several audiences are separated by commas. */
  readonly jwtIssuer?: string;
  readonly jwtAudience?: string;
  readonly brand?: Brand;
}

/**
 * Starts a local backend from the same Lambda bundles that the stack deploys.
 * The bundles read `process.env`, so a process can run only one backend. Messages for the developer go to `log`.
 */
export async function startBackend(options: BackendOptions, log: (line: string) => void): Promise<Service> {
  const { port, host, data, jwtIssuer, jwtAudience = '', brand } = options;
  const running: Pick<Service, 'stop'>[] = [];

  async function stop(): Promise<void> {
    for (const part of running.splice(0).reverse()) await part.stop();
  }

  function logStorageFailure(error: Error): void {
    log(`Cannot keep games in ${data}: ${causeOf(error)}. Calls get a 503 until that is mended.`);
  }

  try {
    const lists = findLists(options);
    const authorize = jwtIssuer ? await jwtAuthorizer(jwtIssuer, jwtAudience.split(',')) : undefined;
    running.push(await inDataFolder(data, () => lockFolder(data)));
    const compiled = await inDataFolder(data, () => compileLists(lists, join(data, 's3')));
    await inDataFolder(data, () => writeSite(data, brand, compiled));
    const s3 = await startLocalS3(join(data, 's3'));
    running.push(s3);
    const dynamoDb = await inDataFolder(data, () => startLocalDynamoDb(join(data, 'dynamodb'), logStorageFailure));
    running.push(dynamoDb);
    Object.assign(process.env, LOCAL_IDENTITY, {
      AWS_ENDPOINT_URL_DYNAMODB: dynamoDb.url,
      AWS_ENDPOINT_URL_S3: s3.url,
      TABLE_NAME: LOCAL_TABLE,
      SITE_FOLDER: resolve(data),
      SITE_PROTOCOL: 'http',
      WORDS_BUCKET: 'words',
      CATALOGUE_HASH: compiled.catalogueHash,
      BUCKET_CACHE_BYTES,
    });
    const handlers = Object.fromEntries(
      ALL_ROUTES.map(({ lambda }) => [lambda, require(lambdaFolder(lambda)).handler]),
    );
    const gateway = await listen(createGateway(handlers, authorize), port, host).catch((error: unknown) => {
      throw new UserError(`Cannot listen on ${host} port ${port}: ${causeOf(error)}. Choose another --port or --host.`);
    });
    running.push(gateway);
    startExpiry(connectToDynamoDb(process.env));
    for (const line of [...compiled.report, ...compiled.warnings]) log(line);
    return { url: gateway.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
