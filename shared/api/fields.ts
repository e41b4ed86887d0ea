// The building blocks of the routes' schemas.
import * as v from 'valibot';

type Schema<Value> = v.GenericSchema<Value>;

/** OpenAPI shows the description. In a request's schema it also follows "must be" in a refusal. */
export function described<Value>(description: string, schema: Schema<Value>): Schema<Value> {
  return v.pipe(schema, v.description(description));
}

export function text(description: string): Schema<string> {
  return described(description, v.string());
}

export function upTo(max: number): Schema<number> {
  return described(`a whole number from 1 to ${max}`, v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(max)));
}

export function oneOf<const Value extends string>(values: readonly Value[]): Schema<Value> {
  return described(`one of ${values.join(', ')}`, v.picklist(values));
}

export function date(description: string): Schema<string> {
  const isInCalendar = (day: string): boolean => new Date(day).toJSON()?.startsWith(day);
  return described(`${description}, as YYYY-MM-DD`, v.pipe(v.string(), v.isoDate(), v.check(isInCalendar)));
}

// Marked pure, so that a bundle drops those that it does not use.
export const gameId = /* @__PURE__ */ text("the game's ID");
export const challengeId = /* @__PURE__ */ text('the ID of a challenge');
export const playerId = /* @__PURE__ */ text('the ID of a player, or "me" behind a sign-in');
export const listName = /* @__PURE__ */ text('the name of a list from GET /lists');
