import { bucketOf, parseList, playMove, startGame, viewGame } from '../../shared';
import { drawPool } from '../../shared/games/pool';
import { startWithWord } from '../../shared/games/start';
import { pickIndex } from '../../shared/random';
import { seededRandom } from '../../tools/harness/seeded-random';

export function moveOf(move) {
  return typeof move === 'string' ? { kind: 'guess', guess: move } : move;
}

export const HINT = { kind: 'hint' };
export const RESIGN = { kind: 'resign' };

/** A game on these words, which all have one length. */
export function gameOn(words, { language = 'en', seed = 1, ...settings } = {}) {
  const list = parseList(words.join('\n'), language);
  const bucket = bucketOf(list, [...list.byLength.keys()][0]);
  const random = seededRandom(seed);
  const table = {
    bucket,
    game: startGame({ mode: 'wicked', ...settings }, bucket, random).value,
    get view() {
      return viewGame(table.game, bucket);
    },
    /** Gives the view after the moves, or the first refusal. */
    play(...moves) {
      for (const move of moves) {
        const played = playMove(table.game, moveOf(move), bucket, random);
        if (!played.ok) return played;
        table.game = played.value;
      }
      return table.view;
    },
  };
  return table;
}

/** Draws from a catalogued list as a start with no player does. */
export function planDraw(list, settings, random) {
  const pool = drawPool(list, settings).value;
  const { bucketId, wordIn } = pool.at(pickIndex(pool.size, random));
  return { bucketId, start: (bucket) => startWithWord(settings, bucket, wordIn) };
}
