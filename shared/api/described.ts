import * as v from 'valibot';

/** OpenAPI shows the description. In a request's schema it also follows "must be" in a refusal. */
export function described<Value>(description: string, schema: v.GenericSchema<Value>): v.GenericSchema<Value> {
  return v.pipe(schema, v.description(description));
}
