/** Two presses that are closer together than this count as one. */
export const DOUBLE_PRESS_MS = 500;
const FINGER_PX = 20;

let lastTap: MouseEvent | undefined;

/** When a tap takes its own button away, the second half of a double tap must not press what came in its place. */
export function ignoreSecondTap(tap: MouseEvent): void {
  const first = lastTap;
  // A click that comes from the keyboard has a `detail` of 0, and is never a double tap.
  if (tap.detail === 0) return;
  lastTap = tap;
  if (!first || (first.target as Node).isConnected || tap.timeStamp - first.timeStamp > DOUBLE_PRESS_MS) return;
  if (Math.hypot(tap.x - first.x, tap.y - first.y) > FINGER_PX) return;
  tap.preventDefault();
  tap.stopPropagation();
}
