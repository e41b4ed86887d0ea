export type RefusalCode =
  | 'invalid_request'
  | 'game_over'
  | 'game_not_over'
  | 'no_word_of_length'
  | 'invalid_guess'
  | 'invalid_secret'
  | 'already_guessed'
  | 'no_hint';

/** A refusal is returned rather than thrown, because it is a normal part of play. It changes nothing. */
export interface Refusal<Code extends string = RefusalCode> {
  readonly ok: false;
  readonly code: Code;
  /** The detail tells the caller what to change. */
  readonly detail: string;
}

export type Outcome<Value, Code extends string = RefusalCode> =
  { readonly ok: true; readonly value: Value } | Refusal<Code>;

export function accept<Value>(value: Value): Outcome<Value, never> {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code, detail: string): Refusal<Code> {
  return { ok: false, code, detail };
}
