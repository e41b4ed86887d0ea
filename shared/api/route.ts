import type * as v from 'valibot';
import type * as answers from './answers';
import type { ProblemCode } from './problems';

/** A route refers to a schema in `answers.ts` by name, so that no Lambda has to bundle the response schemas. */
export type AnswerName = keyof typeof answers;

/** A route is declared once, for the stack, the local server, OpenAPI, the clients and validation. */
export interface Route {
  readonly method: 'GET' | 'HEAD' | 'POST' | 'PATCH' | 'DELETE';
  readonly path: string;
  /** A route with no summary is left out of OpenAPI. */
  readonly summary?: string;
  /** Fields that the path names are read from the path. The others come from the body, or else the query string. */
  readonly input?: v.GenericSchema & { readonly entries: v.ObjectEntries };
  /** A route that has a body reads these fields from the query string all the same. */
  readonly query?: readonly string[];
  /** A route that takes a larger body than usual gives its limit here. */
  readonly maxBodyBytes?: number;
  readonly example?: object;
  readonly answers?: { readonly 200?: AnswerName; readonly 201?: AnswerName; readonly 204?: undefined };
  /** The path template becomes the Location header, which says where the created resource can be read. */
  readonly location?: string;
  /** A route lists only its own problem codes, not the ones that every route can return. */
  readonly problems?: readonly ProblemCode[];
  /** A route that serves a file gives the file's content type here. */
  readonly file?: string;
}

export type Routes = Readonly<Record<string, Route>>;

export type InputOf<Of extends Route> = Of['input'] extends v.GenericSchema
  ? v.InferOutput<Of['input']> & object
  : Record<never, never>;

export type AnswerOf<Of extends Route> = Of['file'] extends string
  ? string
  : AnswerNamed<Of['answers'][keyof Of['answers']]>;

export type AnswerNamed<Name> = Name extends AnswerName ? v.InferOutput<(typeof answers)[Name]> : undefined;

type Fields = Record<string, unknown>;

const PATH_FIELD = /\{(\w+)\}/g;

export function routeKey({ method, path }: Pick<Route, 'method' | 'path'>): string {
  return `${method} ${path}`;
}

export function hasBody({ method }: { readonly method: string }): boolean {
  return method === 'POST' || method === 'PATCH';
}

export function fieldsInPath(path: string): string[] {
  return path.match(PATH_FIELD)?.map((field) => field.slice(1, -1)) ?? [];
}

export function fillPath(path: string, fields: Fields): string {
  return path.replace(PATH_FIELD, (_, name: string) => encodeURIComponent(String(fields[name])));
}

/** Splits a client's input into the named fields and the others, and drops undefined values. */
export function splitInput(names: readonly string[], input: object): [named: Fields, others: Fields] {
  const parts: [Fields, Fields] = [{}, {}];
  for (const [name, value] of Object.entries(input)) {
    if (value !== undefined) parts[names.includes(name) ? 0 : 1][name] = value;
  }
  return parts;
}
