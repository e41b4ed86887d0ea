// An action is a plain async function. `useAction` runs one for a button or a form, and tells how it is going.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Failure, failureOf } from './failure';

export interface Action {
  readonly isBusy: boolean;
  readonly failure?: Failure;
  /** A press is ignored while an action runs. `onDone` is not called if the player has left the screen meanwhile. */
  run<Value>(action: () => Promise<Value>, onDone?: (value: Value) => void): Promise<void>;
}

export function useAction(): Action {
  const state = useSignal<Omit<Action, 'run'>>({ isBusy: false });
  const screen = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => screen.abort(), []);
  return {
    ...state.value,
    async run(action, onDone) {
      if (state.value.isBusy) return;
      state.value = { isBusy: true };
      try {
        const value = await action();
        state.value = { isBusy: false };
        if (!screen.signal.aborted) onDone?.(value);
      } catch (error) {
        state.value = { isBusy: false, failure: { ...failureOf(error), isOfAction: true } };
      }
    },
  };
}
