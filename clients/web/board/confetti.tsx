import type { VNode } from 'preact';
import { COLOURS } from '../modes/hangman/balloons';

const PIECES = 40;

/** Falls once over a game that is won. The style sheet leaves it out for a player who prefers less motion. */
export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <span
          key={piece}
          style={{
            left: `${(piece * 61) % 100}%`,
            background: COLOURS[piece % COLOURS.length],
            '--n': (piece * 7) % 17,
          }}
        />
      ))}
    </div>
  );
}
