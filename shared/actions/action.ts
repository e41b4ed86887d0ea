import type { AnswerOf, InputOf, Routes } from '../api/route';
import type { Ports } from '../ports';

export interface Done<Value> {
  readonly value: Value;
  /** The flag is true if this call created the resource, which makes the HTTP status 201. */
  readonly isNew?: boolean;
  /** A milestone is added to the log line when this call started or finished a game. */
  readonly milestone?: { readonly event: string; readonly mode: string; readonly list?: string };
}

/** An action does the work of one route. It knows nothing of HTTP or AWS, so it also runs on a device. */
export type Action<Input, Answer> = (ports: Ports, input: Input) => Promise<Done<Answer>>;

/** Each route must have one action, with the input and answer that the route declares. */
export type Actions<For extends Routes> = {
  readonly [Name in keyof For]: Action<InputOf<For[Name]>, AnswerOf<For[Name]>>;
};
