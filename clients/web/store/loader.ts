// Fetches what the page only reads, and keeps each query's value, failure and staleness in the state.
import { type Settled, settled } from './failure';
import type { QueryState, State } from './state';
import type { Services, Transition } from './transition';

/** An answer is not fetched again while it is younger than this, unless something is known to have changed. */
export const FRESH_MS = 60_000;

export interface Query<Value = unknown> {
  /** Queries with the same key share one entry in the state. */
  readonly key: string;
  /** True if the answer is kept when the player goes to another address, for as long as it is fresh. */
  readonly outlivesVisit?: boolean;
  fetch(services: Services): Promise<Value>;
  /** Gives the effect that follows from the answer, if there is one. */
  onSettled?(state: State, result: Settled<Value>): Pick<Transition, 'effect'>;
}

/** Gives undefined if there is no query, or if it has not been started. */
export function read<Value>(state: State, query: Query<Value> | undefined): QueryState<Value> | undefined {
  return query && (state.queries[query.key] as QueryState<Value> | undefined);
}

/** Fetches a query, whether or not it has been fetched before. */
export function load<Value>(state: State, query: Query<Value>): Transition {
  const loading: QueryState = {
    status: 'loading',
    askedAt: state.now,
    value: read(state, query)?.value,
    outlivesVisit: query.outlivesVisit,
  };

  function finish(current: State, result: Settled<Value>): Transition {
    // If the entry was dropped, marked stale or fetched again meanwhile, this answer is out of date.
    if (read(current, query) !== loading) return {};
    const next = withQuery(current, query, { ...loading, ...result, status: 'settled' });
    return { state: next, effect: query.onSettled?.(next, result).effect };
  }

  return {
    state: withQuery(state, query, loading),
    effect: async (services) => services.dispatch(finish, await settled(query.fetch(services))),
  };
}

/** A query that has failed is not fetched again until it is marked stale, so a failure cannot run up a bill. */
export function loadMissing(state: State, query: Query): Transition {
  const known = read(state, query);
  return !known || known.status === 'stale' ? load(state, query) : {};
}

export function markedStale(state: State, query: Query | undefined): State {
  const known = read(state, query);
  return query && known ? withQuery(state, query, { ...known, status: 'stale' }) : state;
}

/** Only what the screen needs is fetched again, and not before the page can be seen. */
export function staleIf(state: State, isStale: (entry: QueryState) => boolean): State {
  const entries = Object.entries(state.queries).map(([key, entry]) => [
    key,
    isStale(entry) ? { ...entry, status: 'stale' } : entry,
  ]);
  return { ...state, queries: Object.fromEntries(entries) };
}

/** The entries that the next visit begins with. */
export function lastingQueries(state: State): State['queries'] {
  const { queries } = staleIf(state, ({ failure, askedAt }) => Boolean(failure) || state.now >= askedAt + FRESH_MS);
  return Object.fromEntries(Object.entries(queries).filter(([, { outlivesVisit }]) => outlivesVisit));
}

function withQuery(state: State, { key }: Query, entry: QueryState): State {
  return { ...state, queries: { ...state.queries, [key]: entry } };
}
