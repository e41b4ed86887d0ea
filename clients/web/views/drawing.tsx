import type { VNode } from 'preact';

const STROKES = [
  'M8 132h74',
  'M28 132V8',
  'M28 8h66M28 32L52 8',
  'M94 8v14',
  'M76 44h36M84 44l10-22 10 22',
  'M84 44a12 12 0 1 0 20 0',
  'M94 63v32',
  'M94 70L78 86M94 70l16 16',
  'M94 95l-13 24',
  'M94 95l13 24',
];

/** Draws a part of the figure, so any number of misses finishes it exactly on the last. */
export function Drawing({ part }: { part: number }): VNode {
  return (
    <svg class="drawing" viewBox="0 0 124 140" aria-hidden="true">
      <path class="outline" d={STROKES.join('')} />
      {STROKES.map((stroke, index) => {
        const drawn = Math.min(1, Math.max(0, part * STROKES.length - index));
        return (
          <path key={stroke} d={stroke} pathLength={1} stroke-dashoffset={1 - drawn} opacity={drawn > 0 ? 1 : 0} />
        );
      })}
    </svg>
  );
}
