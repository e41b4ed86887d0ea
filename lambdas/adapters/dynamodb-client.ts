// The DynamoDB client is built from the SDK's own protocol, retry and signing packages.
// `DynamoDBDocumentClient.from(new DynamoDBClient())` sends the same requests, but also loads credential providers,
// endpoint rules and telemetry, which add a quarter to a cold start.
import { partition } from '@aws-sdk/core/client';
import { AwsJson1_0Protocol } from '@aws-sdk/core/protocols';
import type { DynamoDBDocumentClient, DynamoDBDocumentClientResolvedConfig } from '@aws-sdk/lib-dynamodb';
import { Sha256 } from '@smithy/core/checksum';
import { Client } from '@smithy/core/client';
import type { HttpRequest } from '@smithy/core/protocols';
import { getRetryPlugin, resolveRetryConfig } from '@smithy/core/retry';
import { getSchemaSerdePlugin } from '@smithy/core/schema';
import { SignatureV4 } from '@smithy/signature-v4';
import { ATTEMPTS, httpWithTimeouts, readAll } from './connection';
import { type Environment, identityOf } from './environment';

export type DynamoDbClient = Pick<DynamoDBDocumentClient, 'send' | 'destroy'>;

export function connectToDynamoDb(environment: Environment): DynamoDbClient {
  const { region, credentials } = identityOf(environment);
  const url = new URL(
    environment.AWS_ENDPOINT_URL_DYNAMODB ?? `https://dynamodb.${region}.${partition(region).dnsSuffix}`,
  );
  const signer = new SignatureV4({ region, credentials, service: 'dynamodb', sha256: Sha256 });
  const http = httpWithTimeouts();

  const signingHttp: Pick<typeof http, 'handle' | 'destroy'> = {
    async handle(request, options) {
      Object.assign(request.headers, { host: url.host, 'content-length': String(request.body.byteLength) });
      return http.handle((await signer.sign(request)) as HttpRequest, options);
    },
    destroy: () => http.destroy(),
  };

  const config = resolveRetryConfig({
    protocol: new AwsJson1_0Protocol({
      defaultNamespace: 'com.amazonaws.dynamodb',
      serviceTarget: 'DynamoDB_20120810',
    }),
    translateConfig: { marshallOptions: { removeUndefinedValues: true } },
    endpointProvider: () => ({ url }),
    ignoreConfiguredEndpointUrls: true,
    requestHandler: signingHttp,
    streamCollector: readAll,
    retryMode: 'standard',
    maxAttempts: ATTEMPTS,
  }) as unknown as DynamoDBDocumentClientResolvedConfig;
  const client: DynamoDBDocumentClient = new Client(config);
  client.middlewareStack.use(getSchemaSerdePlugin(config));
  client.middlewareStack.use(getRetryPlugin(config));
  return client;
}
