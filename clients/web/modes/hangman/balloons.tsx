import type { VNode } from 'preact';
import type { HangmanAnswer } from '../../../http';

export const COLOURS = ['#ff7aa8', '#ffd35c', '#6fe3c1', '#8fc2ff', '#d9a6ff'];
const GOLDEN_ANGLE = 2.4;
const FUR = '#ffb067';
const INK = '#2a1750';
const STARS = Array.from({ length: 48 }, (_, star) => `M${star * 17 - 320} ${((star * star * 37) % 170) - 45}h0`).join(
  '',
);

/** A witch's cat floats over a pond, with a balloon for each chance. The worst that can happen is wet fur. */
export function Balloons({ game: { chancesLeft, maxMisses, status } }: { game: HangmanAnswer }): VNode {
  const left = status === 'lost' ? 0 : chancesLeft;
  const height = status === 'playing' ? 96 - (24 * left) / maxMisses : { won: 74, lost: 104 }[status];
  const size = Math.min(13, 31 / Math.sqrt(maxMisses));
  // Balloons are placed like a sunflower's seeds, so any number makes a bunch. The outermost pops first.
  const balloons = Array.from({ length: maxMisses }, (_, index) => {
    const reach = size * Math.sqrt(index);
    return { x: 1.3 * reach * Math.cos(index * GOLDEN_ANGLE), y: 0.7 * reach * Math.sin(index * GOLDEN_ANGLE) - 33 };
  });
  return (
    // The landscape reaches far beyond the view box, so that it fills a stage of any width.
    <svg class="scene" viewBox="0 0 160 180" preserveAspectRatio="xMidYMax" aria-hidden="true">
      {status === 'won' ? (
        <circle class="sun" cx="80" cy="150" r="74" fill="#ffe9a8" />
      ) : (
        <path class="moon" d="M146 4a14 14 0 1 0 11 22a12 12 0 0 1-11-22" fill="#ffeaa0" />
      )}
      <path d={STARS} stroke="#fffc" stroke-width="1.8" />
      <path d={`M-640 150${'q30-24 66-4q50-28 94 4'.repeat(9)}v40H-640`} fill="#2b1a63" />
      <g class="flyer" style={{ translate: `98px ${height}px` }}>
        <g class="sway">
          <path
            d={balloons
              .slice(0, left)
              .map(({ x, y }) => `M0 0L${x} ${y}`)
              .join('')}
            stroke="#fff9"
            stroke-width="0.7"
          />
          {balloons
            .map(({ x, y }, index) => (
              <g key={index} class={index < left ? 'balloon' : 'balloon popped'}>
                <ellipse
                  cx={x}
                  cy={y}
                  rx={size * 0.88}
                  ry={size}
                  fill={COLOURS[index % COLOURS.length]}
                  stroke="#2a175044"
                />
                <circle cx={x - size / 3} cy={y - size / 2.4} r={size / 6} fill="#fffb" />
              </g>
            ))
            .reverse()}
          <Cat mood={status === 'playing' && left <= maxMisses / 3 ? 'worried' : status} />
        </g>
      </g>
      <path d={`M-640 168q10-6 20 0${'t20 0'.repeat(71)}v22H-640`} fill="#4fb3e8" />
      <path d="M-70 175h16M22 174h14M112 175h20M210 174h14" stroke="#fff8" stroke-width="1.5" />
    </svg>
  );
}

const FACES = {
  playing: 'M-25 17v2M-14 17v2M-23 24q2 2 3.5 0q1.5 2 3.5 0',
  worried: 'M-25 17v3M-14 17v3M-28 14l4-2M-11 14l-4-2M-22 26q2.5-2.5 5 0',
  won: 'M-28 19q3-4 6 0M-17 19q3-4 6 0M-23 24q3.5 5 7 0z',
  lost: 'M-28 18h6M-17 18h6M-24 18v2M-13 18v2M-22 25h5',
};

function Cat({ mood }: { mood: keyof typeof FACES }): VNode {
  return (
    <g transform="scale(1.3)">
      <path d="M-22 46q-16 4-15-9M-19 48l-1 6M-9 48l1 6M-8 34q10-12 8-34" stroke={FUR} stroke-width="5.5" fill="none" />
      <ellipse cx="-14" cy="40" rx="11" ry="12" fill={FUR} />
      <ellipse cx="-14" cy="42" rx="6" ry="7.5" fill="#ffe6cc" />
      <path d="M-33 16l-3-15 12 7M-6 16l1-15-11 7" fill={FUR} />
      <ellipse cx="-19.5" cy="19" rx="15" ry="12.5" fill={FUR} />
      <path d="M-33 9q12-1 24-4l-7-1-9-17-7 3 4 1 1 14z" fill={INK} stroke="#c9b3ff" />
      <path d="M-28 23h-10M-11 23h9" stroke="#fff" stroke-width="0.8" />
      <path d={FACES[mood]} stroke={INK} stroke-width="1.8" fill="none" />
    </g>
  );
}
