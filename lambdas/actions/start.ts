import { misfitInStart } from '../../shared/api/fields';
import type { ProblemCode } from '../../shared/api/problems';
import { readRequest, startRequest } from '../../shared/api/requests';
import { pathOf, ROUTES } from '../../shared/api/routes';
import type { StartRequest } from '../../shared/api/types';
import type { Outcome } from '../../shared/outcome';
import type { Request, Routes } from '../http/handler';
import { json, problem, type Reply } from '../http/reply';
import type { Ports } from '../ports';
import { answerOf } from './answer';
import { createChallenge } from './challenge';
import { dailyPuzzle } from './daily';
import { drawPuzzle, type Puzzle } from './draw';
import { find } from './find';
import { expiryOf } from './lifetime';
import { listLists } from './lists';

export function startRoutes(ports: Ports): Routes {
  return {
    startGame: (request) => start(ports, request),
    createChallenge: (request) => createChallenge(ports, request),
    listLists: (request) => listLists(ports, request),
  };
}

async function start(ports: Ports, { body, signal }: Request): Promise<Reply> {
  const request = readRequest(startRequest, body);
  if (!request.ok) return problem(request);
  const misfit = misfitInStart(request.value);
  if (misfit) return problem(misfit);
  const puzzle = await puzzleFor(ports, request.value, signal);
  if (!puzzle.ok) return problem(puzzle);

  const stored = { ...puzzle.value, id: ports.system.newId(), expiresAt: expiryOf('game', ports.system) };
  // A fresh ID is taken only when the SDK has retried this very write, which is a success too.
  await ports.games.create('game', stored, signal);
  return json(201, answerOf(stored), { location: pathOf(ROUTES.getGame, stored.id) });
}

function puzzleFor(ports: Ports, request: StartRequest, signal: AbortSignal): Promise<Outcome<Puzzle, ProblemCode>> {
  if (request.challenge !== undefined) return find(ports.games, 'challenge', request.challenge, signal);
  if (request.daily !== undefined) return dailyPuzzle(ports, request, request.daily, signal);
  return drawPuzzle(ports, request, signal);
}
