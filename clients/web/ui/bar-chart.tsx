import type { ComponentChildren, VNode } from 'preact';
import { LOCALE } from '../text';

export interface Bar {
  readonly name: ComponentChildren;
  readonly count: number;
  readonly isStrong: boolean;
  /** A word that stands before the figure of a strong bar. */
  readonly note?: string;
}

/** Each bar's figure stands beside it as text. `lengthOf` gives a bar's length from 0 to 1. */
export function BarChart({ bars, lengthOf }: { bars: readonly Bar[]; lengthOf?: (count: number) => number }): VNode {
  const longest = Math.max(...bars.map(({ count }) => count));
  return (
    <ul>
      {bars.map(({ name, count, isStrong, note }, position) => (
        <li key={position}>
          {typeof name === 'string' ? <span>{name}</span> : name}
          <span class="bar" aria-hidden="true">
            <span
              class={isStrong ? 'strong' : ''}
              style={{ width: `${100 * (lengthOf?.(count) ?? count / longest)}%` }}
            />
          </span>
          <span class="figure">
            {isStrong && note && <b>{note} </b>}
            {count.toLocaleString(LOCALE)}
          </span>
        </li>
      ))}
    </ul>
  );
}
