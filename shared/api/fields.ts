// The routes' input schemas are built from these helpers.
import * as v from 'valibot';

type Schema<Value> = v.GenericSchema<Value>;

/** Adds a description for OpenAPI. For an input field, the description also completes the error '"field" must be …'. */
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
  // The year 0000 is refused, because the days before it, which a history lists, cannot be written in this form.
  const isInCalendar = (day: string): boolean => day >= '0001' && new Date(day).toJSON()?.startsWith(day);
  return described(`${description}, as YYYY-MM-DD`, v.pipe(v.string(), v.isoDate(), v.check(isInCalendar)));
}

// The pure annotations let the bundler tree-shake the schemas that a Lambda does not use.
export const gameId = /* @__PURE__ */ text("the game's ID");
export const challengeId = /* @__PURE__ */ text('the ID of a challenge');
export const playerId = /* @__PURE__ */ text('the ID of a player, or "me" behind a sign-in');
export const listName = /* @__PURE__ */ text('the name of a list from GET /lists');
export const roomCode = /* @__PURE__ */ text('the code of a room');
