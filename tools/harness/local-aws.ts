import { createServer, request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { listen, type Service } from '../../dev-server/listen';
import { LOCAL_IDENTITY, LOCAL_TABLE, startLocalDynamoDb } from '../../dev-server/local-dynamodb';
import { startLocalS3 } from '../../dev-server/local-s3';

export interface StorageCall {
  /** The action is named as in IAM, such as `dynamodb:GetItem`. */
  readonly action: string;
  /** The request is the S3 path or the DynamoDB request body. */
  readonly request: string;
  units?: number;
}

/**
 * An interceptor lets a test inject faults. Its `pass` forwards the call and returns a function that relays the answer.
 */
export type Interceptor = (
  call: StorageCall,
  response: ServerResponse,
  pass: () => Promise<() => void>,
) => Promise<void>;

export interface LocalAws {
  readonly environment: Record<string, string>;
  /** These environment variables bypass the metering proxy, which would distort timings. */
  readonly unmetered: Record<string, string>;
  /** Every call is recorded here, with the capacity units that DynamoDB charged. */
  readonly calls: StorageCall[];
  intercept?: Interceptor;
  stop(): Promise<void>;
}

/** Starts a local DynamoDB and S3 for tests and benchmarks, behind a proxy that meters calls and can inject faults. */
export async function startLocalAws(dynamoDbFolder: string, s3Folder: string): Promise<LocalAws> {
  Object.assign(process.env, LOCAL_IDENTITY);
  const dynamoDb = await startLocalDynamoDb(dynamoDbFolder);
  const s3 = await startLocalS3(s3Folder);

  async function relay(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const operation = request.headers['x-amz-target']?.toString().split('.')[1];
    const text = (await buffer(request)).toString();
    const call: StorageCall = operation
      ? { action: `dynamodb:${operation}`, request: text }
      : { action: 's3:GetObject', request: request.url ?? '' };
    aws.calls.push(call);

    async function pass(): Promise<() => void> {
      const body = operation ? JSON.stringify({ ...JSON.parse(text), ReturnConsumedCapacity: 'TOTAL' }) : '';
      const answer = await send(operation ? dynamoDb : s3, request, body);
      const bytes = await buffer(answer);
      // A batch request reports its consumed capacity as a list, with one member for each table.
      if (operation) call.units = [JSON.parse(bytes.toString()).ConsumedCapacity].flat()[0]?.CapacityUnits;
      return () => response.writeHead(answer.statusCode as number, answer.headers).end(bytes);
    }

    await (aws.intercept ? aws.intercept(call, response, pass) : (await pass())());
  }

  const proxy = await listen(
    createServer((request, response) => relay(request, response).catch(() => response.destroy())),
  );
  const aws: LocalAws = {
    environment: {
      ...LOCAL_IDENTITY,
      AWS_ENDPOINT_URL_DYNAMODB: proxy.url,
      AWS_ENDPOINT_URL_S3: proxy.url,
      TABLE_NAME: LOCAL_TABLE,
      WORDS_BUCKET: 'words',
    },
    unmetered: { AWS_ENDPOINT_URL_DYNAMODB: dynamoDb.url, AWS_ENDPOINT_URL_S3: s3.url },
    calls: [],
    async stop() {
      for (const service of [proxy, s3, dynamoDb]) await service.stop();
    },
  };
  return aws;
}

function send(target: Service, { method, url, headers }: IncomingMessage, body: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const options = { method, headers: { ...headers, 'content-length': Buffer.byteLength(body) } };
    forward(target.url + url, options, resolve)
      .on('error', reject)
      .end(body);
  });
}
