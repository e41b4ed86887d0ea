import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Place } from '../store/address';
import { type Settled, settled } from '../store/failure';
import { LOCALE } from '../text';
import { FailureNotice } from './parts';
import type { Props } from './props';

type Bundle = typeof import('../later-screens');

/** The build puts the bundle's hash here, so that the service worker never answers with another release's screens. */
declare const SCREENS_VERSION: string;

export const LATER_PLACES: Place['kind'][] = [
  'choose',
  'games',
  'challenges',
  'player',
  'players',
  'rooms',
  'room',
  'newLeague',
];

/** Loads `screens.js`, and has it render whatever the address calls for. */
export function LaterScreen(props: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [{ value: bundle, failure }, setLoaded] = useState<Settled<Bundle>>({});
  useLayoutEffect(() => {
    const url = new URL(`screens.js?lang=${LOCALE}&version=${SCREENS_VERSION}`, location.href);
    void settled<Bundle>(import(url.href)).then(setLoaded);
  }, []);
  useLayoutEffect(() => bundle?.renderScreen(element.current as Element, props));
  useLayoutEffect(() => {
    const root = element.current as Element;
    return () => bundle?.renderScreen(root);
  }, [bundle]);
  // A browser may remember that an import failed, so only a reload is sure to try again.
  if (failure)
    return <FailureNotice failure={{ ...failure, code: 'network_error' }} onRetry={() => location.reload()} />;
  return <div ref={element} class="contents" />;
}
