import { existsSync, readFileSync } from 'node:fs';
import type { SourceMap } from 'node:module';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { refusalFor } from '../../shared/actions/action';
import { StorageError } from '../../shared/ports';
import { problemReply, type Reply } from './reply';

const FRAMES_LOGGED = 6;

export interface Handled {
  readonly reply: Reply;
  /** More fields for the log line. Never a word, a name or an ID. */
  readonly facts?: object;
}

let sourceMap: SourceMap | undefined;

/** Writes one line for each request, and answers for an error that was thrown. */
export function withLogging(
  handle: (event: APIGatewayProxyEventV2) => Promise<Handled>,
  // Lambda would wrap console.log's text in a longer record, and logs are billed by the byte.
  writeLine: (line: string) => void = (line) => process.stdout.write(`${line}\n`),
): (event: APIGatewayProxyEventV2) => Promise<Reply> {
  return async (event) => {
    const started = Date.now();
    const { reply, facts } = await handle(event).catch(failure);
    // The route's key is its template, never the path with the game's ID.
    writeLine(JSON.stringify({ route: event.routeKey, status: reply.statusCode, ms: Date.now() - started, ...facts }));
    return reply;
  };
}

function failure(error: Error): Handled {
  const refusal = refusalFor(error);
  // Any other error's message can quote a stored item, and with it the word.
  const cause =
    error instanceof StorageError ? { error: error.message } : { error: error.name, frames: framesOf(error) };
  return { reply: problemReply(refusal), facts: { code: refusal.code, ...cause } };
}

/** Each place in this bundle's stack, as a file and line of the source. The map is read only now, never at a cold start. */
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
