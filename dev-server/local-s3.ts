import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { listen, type Service } from './listen';

const OBJECT_PATH = /^\/[\w.-]+\/(\w+\/\w+)(\?|$)/;

/**
 * Emulates S3 by serving one folder under any bucket name.
 * A missing key gets a 403, as it does on AWS for a role that may not list the bucket.
 */
export function startLocalS3(folder: string): Promise<Service> {
  return listen(
    createServer(async (request, response) => {
      const key = OBJECT_PATH.exec(request.url ?? '')?.[1];
      const bytes = key && (await readFile(join(folder, key)).catch(() => undefined));
      response.statusCode = bytes ? 200 : 403;
      response.end(bytes || '<Error><Code>AccessDenied</Code></Error>');
    }),
  );
}
