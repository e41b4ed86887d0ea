// The registry is the only list of modes. Every type that names a mode is derived from it.
import type { Level } from '../words/level';
import { classic } from './classic';
import { crissCross } from './criss-cross';
import { nemesis } from './nemesis';
import type { CommonFields, CommonState, Options, Rules } from './rules';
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

type StateOf<M extends Mode> = Parameters<Registry[M]['guess']>[0];
type FieldsOf<M extends Mode> = Omit<ReturnType<Registry[M]['view']>, keyof CommonFields>;
type OptionOf<M extends Mode> = Registry[M]['options'][number];

/** A view has `word`, `spelling` and `meaning` only once the game is over. */
export interface CommonView
  extends CommonFields,
    Pick<CommonState, 'language' | 'status' | 'clue' | 'word' | 'spelling' | 'meaning'> {
  readonly turn: number;
  readonly level?: Level;
}

export type GameOf<Of extends Mode> = { [M in Of]: StateOf<M> & { readonly mode: M; readonly level?: Level } }[Of];
export type ViewOf<Of extends Mode> = { [M in Of]: FieldsOf<M> & CommonView & { readonly mode: M } }[Of];
/** It is a compile error to pass an option that the mode does not use. */
export type OptionsOf<Of extends Mode> = {
  [M in Of]: { readonly [Name in keyof Options]?: Name extends OptionOf<M> ? Options[Name] : never };
}[Of];

/** The mapped type lets TypeScript see that `RULES[game.mode]` accepts that same game. */
export const RULES: { readonly [M in Mode]: Rules<StateOf<M>, FieldsOf<M>> } = REGISTRY;

export const MODES = Object.keys(RULES) as Mode[];
export const HANGMAN_MODES = MODES.filter((mode): mode is HangmanMode => mode in HANGMAN);
export const DAILY_MODES = MODES.filter((mode): mode is DailyMode => RULES[mode].hasDaily);
export const CHALLENGE_MODES = MODES.filter(
  (mode): mode is ChallengeMode => RULES[mode].drawsWord && !RULES[mode].movesNeedList,
);
export const DEFAULT_MODE = 'classic' satisfies Mode;
