import { classic } from './classic';
import { crissCross } from './criss-cross';
import { nemesis } from './nemesis';
import type { Mode, Rules } from './types';
import { wicked } from './wicked';

export const RULES: Readonly<Record<Mode, Rules>> = { classic, wicked, nemesis, 'criss-cross': crissCross };

export const MODES = Object.keys(RULES) as Mode[];
export const DEFAULT_MODE: Mode = 'classic';
/** The modes that a daily or a challenge can have. */
export const DRAWING_MODES = MODES.filter((mode) => RULES[mode].drawsWord);
