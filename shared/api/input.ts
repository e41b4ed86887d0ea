// A request is validated against its route's schema before any action sees it.
import * as v from 'valibot';
import { invalidRequest } from './refusal';
import { fieldsInPath, type Route } from './route';

/** Returns the names of the fields that a route takes in its body or query string. */
export function sentFields({ input, path }: Route): string[] {
  const inPath = fieldsInPath(path);
  return Object.keys(input?.entries ?? {}).filter((name) => !inPath.includes(name));
}

export function readInput(route: Route, inPath: object, sent: object): unknown {
  if (!route.input) return {};
  // Unknown fields are reported first, because a missing field is usually a mistyped one.
  const known = sentFields(route);
  const unknown = Object.keys(sent).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw invalidRequest(`Remove the unknown field "${unknown}". The fields are ${known.join(', ') || 'none'}.`);
  }
  const result = v.safeParse(route.input, { ...sent, ...inPath });
  if (result.success) return result.output;
  const name = result.issues[0].path?.[0].key as string;
  const entry = route.input.entries[name];
  const schema = 'wrapped' in entry ? (entry.wrapped as v.GenericSchema) : entry;
  throw invalidRequest(`"${name}" must be ${v.getDescription(schema)}.`);
}
