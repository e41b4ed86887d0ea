// The page's only list of modes. A new mode needs a row here and, unless it is a kind of Hangman, a folder with its board.
import type { ChallengeMode, DailyMode, GameAnswer, GameAnswerIn, Input, Mode } from '../../http';
import { t } from '../text';
import type { Board } from './board';
import { CRISS_CROSS_BOARD } from './criss-cross/criss-cross';
import { HANGMAN_BOARD } from './hangman/hangman';

interface ModeRow<M extends Mode> {
  readonly name: string;
  readonly about: string;
  readonly picture: string;
  readonly board: Board<GameAnswerIn<M>>;
  /** True if the mode can be played as a challenge or a quiz. The type holds it to what the engine says. */
  readonly isShareable: M extends ChallengeMode ? true : false;
  /** The place of the mode's daily on Today. The type asks for one if the engine gives the mode a daily. */
  readonly dailyRank: M extends DailyMode ? number : undefined;
  /** The field of a list that counts, by length, the entries that the mode can play. */
  readonly lengths: 'lengths' | 'crissCrossLengths';
  /** What the mode needs of an entry, for the message about a list that has no such entry. */
  readonly needs?: string;
  /** True if the player can set the number of chances. */
  readonly hasChances?: true;
  /** True if the mode picks no word at the start. Its games are started with `debug`, to show how it cheats. */
  readonly cheats?: true;
  /** The fields that a start adds when no length was chosen. */
  readonly anyLength?: Input<'startGame'>;
  /** A length that `anyLength` leaves out, which is asked for if the list has no other. */
  readonly lastLength?: number;
}

const HANGMAN = { board: HANGMAN_BOARD, lengths: 'lengths', hasChances: true } as const;
const CHEATING_HANGMAN = { ...HANGMAN, cheats: true, isShareable: false } as const;

export const MODES: { readonly [M in Mode]: ModeRow<M> } = {
  classic: {
    ...HANGMAN,
    name: t('modeClassic'),
    about: t('modeClassicAbout'),
    picture: '🎈',
    dailyRank: 2,
    isShareable: true,
  },
  wicked: { ...CHEATING_HANGMAN, name: t('modeWicked'), about: t('modeWickedAbout'), picture: '😈', dailyRank: 1 },
  nemesis: {
    ...CHEATING_HANGMAN,
    name: t('modeNemesis'),
    about: t('modeNemesisAbout'),
    picture: '👹',
    dailyRank: undefined,
  },
  'criss-cross': {
    name: t('modeCrissCross'),
    about: t('modeCrissCrossAbout'),
    picture: '🧩',
    dailyRank: 3,
    board: CRISS_CROSS_BOARD,
    isShareable: true,
    lengths: 'crissCrossLengths',
    needs: t('modeCrissCrossNeeds'),
    anyLength: { difficulty: 'arbitrary' },
    lastLength: 9,
  },
};

export const MODE_NAMES = Object.keys(MODES) as readonly Mode[];
export const SHAREABLE_MODES = MODE_NAMES.filter((mode) => MODES[mode].isShareable) as readonly ChallengeMode[];
export const DAILY_MODES = MODE_NAMES.filter((mode): mode is DailyMode => MODES[mode].dailyRank !== undefined).sort(
  (one, other) => MODES[one].dailyRank - MODES[other].dailyRank,
);
export const DEFAULT_MODE = 'classic' satisfies ChallengeMode;

/** The board of a game's mode takes that game, which TypeScript cannot work out from the union. */
export function boardOf(game: GameAnswer): Board<GameAnswer> {
  return MODES[game.mode].board as Board<GameAnswer>;
}
