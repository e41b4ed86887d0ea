import { signal } from '@preact/signals';
import type { Mode } from '../../http';

export interface ListSummary {
  readonly name: string;
  readonly language: string;
  /** The modes that can play an ordinary game of this list. A list of dated rows alone has none. */
  readonly modes: readonly Mode[];
}

/** The backend writes this into the page, so that no screen has to wait for it. */
interface Site {
  readonly title: string;
  readonly privacyUrl?: string;
  /** The page's own text comes in these languages. */
  readonly languages: readonly string[];
  readonly lists: readonly ListSummary[];
}

export const SITE: Site = JSON.parse(document.getElementById('site')?.textContent ?? '');
export const SITE_URL = new URL('.', location.href).href;
export const DEFAULT_LIST = 'en';

/** These are the lists that came with the page, until the backend is asked again. */
export const servedLists = signal(SITE.lists);

export function servedList(name: string | undefined): ListSummary | undefined {
  return servedLists.value.find((list) => list.name === name);
}

/** The build puts a hash of the later scripts here, and the backend refuses to answer it with another release's. */
declare const SCRIPTS_VERSION: string;

/** Loads a script that has no screens, and that most visits do not need. */
export function loadScript<Exports>(name: 'device' | 'reader'): Promise<Exports> {
  return import(`${SITE_URL}${name}.js?version=${SCRIPTS_VERSION}`).catch(() => Promise.reject({ code: 'no_script' }));
}
