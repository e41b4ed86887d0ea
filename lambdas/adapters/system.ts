import { randomBytes, randomInt } from 'node:crypto';
import type { System } from '../ports';

const RANDOM_RANGE = 2 ** 47;

export const system: System = {
  now: Date.now,
  newId: () => randomBytes(16).toString('base64url'),
  // Math.random's next values follow from its earlier ones, and so would the next word.
  random: () => randomInt(RANDOM_RANGE) / RANDOM_RANGE,
};
