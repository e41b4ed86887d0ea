// This registry is the only list of modes. Every type that names a mode is derived from it.
import type { Level } from '../words/level';
import { classic } from './classic';
import { crissCross } from './criss-cross';
import { nemesis } from './nemesis';
import type { Options, Rules, Status } from './rules';
import { wicked } from './wicked';

const HANGMAN = { classic, wicked, nemesis };
const REGISTRY = { ...HANGMAN, 'criss-cross': crissCross };

type Registry = typeof REGISTRY;
export type Mode = keyof Registry;
export type HangmanMode = keyof typeof HANGMAN;
type ModesWith<Traits> = { [M in Mode]: Registry[M] extends Traits ? M : never }[Mode];
export type DailyMode = ModesWith<{ hasDaily: true }>;
/** A challenge mode can be played on a secret that somebody chose, without a word list. */
export type ChallengeMode = ModesWith<{ drawsWord: true; movesNeedList: false }>;

type StateOf<M extends Mode> = Parameters<Registry[M]['result']>[0];
type FieldsOf<M extends Mode> = ReturnType<Registry[M]['view']>;
type OptionOf<M extends Mode> = Registry[M]['options'][number];

export interface CommonView {
  readonly language: string;
  readonly status: Status;
  readonly turn: number;
  readonly level?: Level;
  readonly clue?: string;
  /** The word is present only after the game is over. */
  readonly word?: string;
  /** The spelling is the word with the capitals that its author gave it, if that is different. */
  readonly spelling?: string;
  /** The word's definition, picture or clue is present only after the game is over. */
  readonly meaning?: string;
}

export type GameOf<Of extends Mode> = { [M in Of]: StateOf<M> & { readonly mode: M; readonly level?: Level } }[Of];
export type ViewOf<Of extends Mode> = { [M in Of]: FieldsOf<M> & CommonView & { readonly mode: M } }[Of];
/** This type makes it a compile error to pass an option that the mode does not use. */
export type OptionsOf<Of extends Mode> = {
  [M in Of]: { readonly [Name in keyof Options]?: Name extends OptionOf<M> ? Options[Name] : never };
}[Of];

/** The mapped type lets TypeScript see that `RULES[game.mode]` accepts that same game. */
export const RULES: { readonly [M in Mode]: Rules<StateOf<M>, FieldsOf<M>> } = REGISTRY;

function isMode(name: string): name is Mode {
  return Object.hasOwn(RULES, name);
}

export const MODES = Object.keys(RULES).filter(isMode);
export const HANGMAN_MODES = MODES.filter((mode): mode is HangmanMode => mode in HANGMAN);
export const DAILY_MODES = MODES.filter((mode): mode is DailyMode => RULES[mode].hasDaily);
export const CHALLENGE_MODES = MODES.filter(
  (mode): mode is ChallengeMode => RULES[mode].drawsWord && !RULES[mode].movesNeedList,
);
export const DEFAULT_MODE = 'classic' satisfies Mode;
