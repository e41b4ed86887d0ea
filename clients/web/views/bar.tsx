import type { VNode } from 'preact';

/** One bar of a chart. Its figure always stands beside it as text. */
export function Bar({ part, strong }: { part: number; strong: boolean }): VNode {
  return (
    <span class="bar" aria-hidden="true">
      <span class={strong ? 'strong' : ''} style={{ width: `${100 * part}%` }} />
    </span>
  );
}
