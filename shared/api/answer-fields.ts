// Several response schemas share these fields.
import * as v from 'valibot';
import { MODES } from '../games/registry';
import { described } from './fields';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const counts = v.record(v.string(), count);
export const texts = v.array(v.string());
export const timestamp = v.pipe(v.string(), v.isoTimestamp());
export const status = v.picklist(['playing', 'won', 'lost']);
export const mode = v.picklist(MODES);
export const SCHEMA_TOOLS = { v, count, texts, described };

/** A game's origin is the list, daily, challenge or quiz that its word came from. A quiz's rounds count from 1. */
export const origin = {
  list: v.optional(described('Absent from a challenge and a quiz.', v.string())),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  challenge: v.optional(v.string()),
  room: v.optional(v.string()),
  round: v.optional(count),
};
