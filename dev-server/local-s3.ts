import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { listen, type Service } from './listen';

const OBJECT_PATH = /^\/[\w.-]+\/(\w+\/\w+)(\?|$)/;

/** Serves a folder as any bucket. A missing key is a 403, as it is for a role that may not list the bucket. */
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
