import type * as v from 'valibot';
import type * as answers from './answers';
import type { ProblemCode } from './problems';

export type LambdaName = 'start' | 'guess' | 'state' | 'review' | 'players' | 'site';

/** A schema in `answers.ts`. A route only names it, since no Lambda needs it at run time. */
export type AnswerName = keyof typeof answers;

/** All that the stack, the local server, OpenAPI, the client and validation know of a route. */
export interface Route<Lambda extends LambdaName = LambdaName> {
  readonly method: 'GET' | 'HEAD' | 'POST' | 'DELETE';
  readonly path: string;
  readonly lambda: Lambda;
  /** A route with none is left out of OpenAPI. */
  readonly summary?: string;
  /** The fields that the path names come from there. The rest are a POST's body, or else the query. */
  readonly input?: v.GenericSchema & { readonly entries: v.ObjectEntries };
  readonly example?: object;
  readonly answers?: { readonly 200?: AnswerName; readonly 201?: AnswerName; readonly 204?: undefined };
  /** Where a 201's `id` can be read again. */
  readonly location?: string;
  /** Those beside the ones that any route can give. */
  readonly problems?: readonly ProblemCode[];
  /** The content type of a route that serves a file. */
  readonly file?: string;
}

export type Routes<Lambda extends LambdaName = LambdaName> = Readonly<Record<string, Route<Lambda>>>;

export type InputOf<Of extends Route> = Of['input'] extends v.GenericSchema
  ? v.InferOutput<Of['input']> & object
  : Record<never, never>;

export type AnswerOf<Of extends Route> = Named<Of['answers'][keyof Of['answers']]>;

type Named<Name> = Name extends AnswerName ? v.InferOutput<(typeof answers)[Name]> : undefined;

const PATH_FIELD = /\{(\w+)\}/g;

export function routeKey({ method, path }: Pick<Route, 'method' | 'path'>): string {
  return `${method} ${path}`;
}

export function fieldsInPath(path: string): string[] {
  return Array.from(path.matchAll(PATH_FIELD), ([, name]) => name);
}

export function fillPath(path: string, fields: Readonly<Record<string, unknown>>): string {
  return path.replace(PATH_FIELD, (_, name: string) => encodeURIComponent(String(fields[name])));
}

/** Parts a client's input into the fields that the path names and the rest, less those that are undefined. */
export function splitInput(
  path: string,
  input: object,
): [inPath: Record<string, unknown>, sent: Record<string, unknown>] {
  const inPath = fieldsInPath(path);
  const fields = Object.entries(input).filter(([, value]) => value !== undefined);
  const where = (isInPath: boolean): Record<string, unknown> =>
    Object.fromEntries(fields.filter(([name]) => inPath.includes(name) === isInPath));
  return [where(true), where(false)];
}
