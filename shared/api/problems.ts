/** This table gives the HTTP status and title for every refusal code. */
export const PROBLEMS = {
  invalid_request: { status: 400, title: 'Invalid request' },
  unauthorized: { status: 401, title: 'Unauthorized' },
  wrong_key: { status: 403, title: 'Wrong key' },
  game_not_found: { status: 404, title: 'Game not found' },
  challenge_not_found: { status: 404, title: 'Challenge not found' },
  player_not_found: { status: 404, title: 'Player not found' },
  route_not_found: { status: 404, title: 'Route not found' },
  stale_turn: { status: 409, title: 'Stale turn' },
  game_over: { status: 409, title: 'Game over' },
  game_not_over: { status: 409, title: 'Game not over' },
  too_large: { status: 413, title: 'Body too large' },
  unknown_list: { status: 422, title: 'Unknown list' },
  no_word_of_length: { status: 422, title: 'No word of that length' },
  invalid_guess: { status: 422, title: 'Invalid guess' },
  invalid_secret: { status: 422, title: 'Invalid secret' },
  already_guessed: { status: 422, title: 'Already guessed' },
  no_hint: { status: 422, title: 'No hint' },
  date_out_of_range: { status: 422, title: 'Date out of range' },
  internal_error: { status: 500, title: 'Internal error' },
  unavailable: { status: 503, title: 'Unavailable' },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;
