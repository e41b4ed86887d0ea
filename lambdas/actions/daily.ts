import type { ProblemCode } from '../../shared/api/problems';
import type { StartRequest } from '../../shared/api/types';
import { dailyClosingTime } from '../../shared/games/daily';
import { DEFAULT_MODE } from '../../shared/games/registry';
import { accept, type Outcome } from '../../shared/outcome';
import { DEFAULT_LIST, MAX_LIST_NAME_LENGTH } from '../../shared/words/catalogue';
import type { Ports } from '../ports';
import { drawPuzzle, type Puzzle } from './draw';

/** The first player draws the puzzle and stores it. Rivals lose the conditional write, and read the winner's. */
export async function dailyPuzzle(
  ports: Ports,
  { mode = DEFAULT_MODE, list = DEFAULT_LIST }: StartRequest,
  date: string,
  signal: AbortSignal,
): Promise<Outcome<Puzzle, ProblemCode>> {
  const id = `${date}#${mode}#${list}`;
  for (;;) {
    const closing = dailyClosingTime(date, ports.system.now());
    if (!closing.ok) return closing;
    // DynamoDB fails on a key that is too long. Such a name is in no catalogue, as the draw will say.
    const stored = list.length <= MAX_LIST_NAME_LENGTH && (await ports.games.read('daily', id, signal));
    if (stored) return accept(stored);
    const drawn = await drawPuzzle(ports, { mode, list }, signal);
    if (!drawn.ok) return drawn;
    const daily = { ...drawn.value, id, daily: date, expiresAt: closing.value / 1000 };
    if (await ports.games.create('daily', daily, signal)) return accept(daily);
  }
}
