/** What the backend writes into the page about itself. `files/site-page.ts` makes it. */
export interface Site {
  readonly title: string;
  /** The page's own text comes in these languages. */
  readonly languages: readonly string[];
  /** Each language that has words maps to the list that a newcomer starts with. */
  readonly firstLists: Readonly<Record<string, string>>;
}

export function readSite(): Site {
  return embeddedJson('site');
}

export function embeddedJson<Value>(id: string): Value {
  return JSON.parse(document.getElementById(id)?.textContent ?? '');
}
