export { createGuessLine, displayGuessMatrix } from './games/criss-cross/matrix';
export { computeValueForGuess } from './games/criss-cross/steps';
export { selectWordAtRandom } from './games/criss-cross/words';
export { playMove, reviewGame, viewGame } from './games/engine';
export { upgradeGame } from './games/old-game';
export { type Secret, startGame, startWithSecret } from './games/start';
export type {
  CrissCrossGame,
  CrissCrossView,
  Game,
  Group,
  HangmanGame,
  HangmanMode,
  HangmanView,
  Level,
  Mode,
  Move,
  Review,
  ReviewedMove,
  Status,
  Step,
  View,
} from './games/types';
export { parseList } from './lists/parse-list';
export type { Outcome, Refusal, RefusalCode } from './outcome';
export type { Random } from './random';
export type { Bucket } from './words/bucket';
export { bucketOf } from './words/build-bucket';
export type { LeftOutLine, WordList } from './words/word-list';
