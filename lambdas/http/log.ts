import { existsSync, readFileSync } from 'node:fs';
import type { SourceMap } from 'node:module';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { problemOf, RefusalError } from '../../shared/api/refusal';
import { StorageError } from '../../shared/ports';
import { problemReply, type Reply } from './reply';

const FRAMES_LOGGED = 6;

export interface Handled {
  readonly reply: Reply;
  /** The facts are added to the log line, so they must never contain a word, a name or an ID. */
  readonly facts?: object;
}

let sourceMap: SourceMap | undefined;

/** Wraps a handler so that each request logs one JSON line, and a thrown error becomes an error reply. */
export function withLogging(
  handle: (event: APIGatewayProxyEventV2) => Promise<Handled>,
  // Lambda adds a prefix to everything that console.log writes, and logs are billed by the byte.
  writeLine: (line: string) => void = (line) => process.stdout.write(`${line}\n`),
): (event: APIGatewayProxyEventV2) => Promise<Reply> {
  return async (event) => {
    const started = Date.now();
    const { reply, facts } = await handle(event).catch(failure);
    // The route key is a template such as `GET /games/{id}`, so the log never contains a game's ID.
    writeLine(JSON.stringify({ route: event.routeKey, status: reply.statusCode, ms: Date.now() - started, ...facts }));
    return reply;
  };
}

function failure(error: Error): Handled {
  const problem = problemOf(error);
  if (error instanceof RefusalError) return { reply: problemReply(problem), facts: { code: problem.code } };
  // Only a StorageError's message is safe to log. Other messages can quote a stored item, and so leak the word.
  const cause =
    error instanceof StorageError ? { error: error.message } : { error: error.name, frames: framesOf(error) };
  return { reply: problemReply(problem), facts: { code: problem.code, ...cause } };
}

/** Maps stack frames to source files and lines. The source map is loaded lazily, to keep cold starts fast. */
function framesOf({ stack = '' }: Error): string[] {
  if (!existsSync(`${__filename}.map`)) return [];
  const places = stack.split(`${__filename}:`).slice(1, 1 + FRAMES_LOGGED);
  return places.map((place) => {
    const [line, column] = place.split(':', 2).map((digits) => Number.parseInt(digits, 10));
    sourceMap ??= new (process.getBuiltinModule('node:module').SourceMap)(
      JSON.parse(readFileSync(`${__filename}.map`, 'utf8')),
    );
    const origin = sourceMap.findOrigin(line, column);
    return 'fileName' in origin ? `${origin.fileName.replaceAll('../', '')}:${origin.lineNumber}` : 'unknown';
  });
}
