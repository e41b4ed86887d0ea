// A screen asks for its data with `useLoad`, which fetches it when the screen appears and keeps it fresh.
import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { MINUTE_MS } from './clock';
import { type Failure, failureOf, isRetryable } from './failure';
import { isRetryDue, onTrigger, type Trigger } from './triggers';

/** The last value stays while it is fetched again, and if that fails. */
type LoadState<Value> =
  | { readonly status: 'loading'; readonly value?: Value; readonly failure?: undefined }
  | { readonly status: 'loaded'; readonly value: Value; readonly failure?: undefined }
  | { readonly status: 'failed'; readonly value?: Value; readonly failure: Failure };

export type Load<Value> = LoadState<Value> & { readonly reload: () => void };

/** Says whether a value of this age, in milliseconds, is to be fetched again at this trigger. */
export type StalenessRule<Value> = (trigger: Trigger, ageMs: number, value: Value) => boolean;

export const loadsUnderWay = signal(0);

export function isStaleWhenShown(trigger: Trigger, ageMs: number): boolean {
  return trigger === 'shown' && ageMs >= MINUTE_MS;
}

/** When one of the `dependencies` changes, the value is dropped and fetched afresh. */
export function useLoad<Value>(
  fetchValue: () => Promise<Value>,
  dependencies: readonly unknown[] = [],
  isStale: StalenessRule<Value> = isStaleWhenShown,
): Load<Value> {
  const loader = useMemo(() => createLoader(fetchValue, isStale), dependencies);
  useLayoutEffect(() => {
    loader.reload();
    return onTrigger(loader.reloadIfDue);
  }, [loader]);
  return { ...loader.state.value, reload: loader.reload };
}

interface Loader<Value> {
  readonly state: Signal<LoadState<Value>>;
  reload(): void;
  reloadIfDue(trigger: Trigger): void;
}

function createLoader<Value>(fetchValue: () => Promise<Value>, isStale: StalenessRule<Value>): Loader<Value> {
  const state = signal<LoadState<Value>>({ status: 'loading' });
  let request: Promise<LoadState<Value>> | undefined;
  let askedAt = 0;

  async function reload(): Promise<void> {
    askedAt = Date.now();
    const own = fetchValue().then(
      (value): LoadState<Value> => ({ status: 'loaded', value }),
      (error): LoadState<Value> => ({ status: 'failed', value: state.value.value, failure: failureOf(error) }),
    );
    request = own;
    loadsUnderWay.value++;
    const next = await own;
    loadsUnderWay.value--;
    // An answer is out of date if the value was asked for again meanwhile.
    if (request !== own) return;
    request = undefined;
    state.value = next;
  }

  function reloadIfDue(trigger: Trigger): void {
    const { value, failure } = state.value;
    if (failure && !isRetryable(failure)) return;
    if (failure && trigger === 'retry') state.value = { status: 'loading', value };
    if (request) return;
    const isOld = value !== undefined && isStale(trigger, Date.now() - askedAt, value);
    if (isOld || (failure && isRetryDue(failure, trigger))) void reload();
  }

  return { state, reload, reloadIfDue };
}
