// The end of a game: the word, what it means, and the way on.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameAnswer, PlayerAnswer } from '../../http';
import { changed, currentChoice, newGame, playOnDevice, startRoute } from '../choose/choice';
import { streakOf } from '../choose/dailies';
import type { LiveGame } from '../games/live-games';
import { boardOf } from '../modes';
import { type GameRoute, go } from '../platform';
import type { PlayerLoad } from '../players/identity';
import { SomeoneElse } from '../players/parts';
import { NextWord } from '../rooms/entrances';
import { t } from '../text';
import { Button, Copyable, FailureNotice, isolated, Meaning, Paragraph, useFocus } from '../ui';
import { shareText } from './share';

interface ResultProps {
  readonly live: LiveGame;
  readonly route: GameRoute;
  /** The player is loaded only after a daily. */
  readonly player: PlayerLoad;
}

export function Result({ live, route, player }: ResultProps): VNode {
  const { game } = live.view.value;
  // The focus goes to the heading, not the button: a second Enter must not start the next game unseen.
  const heading = useFocus<HTMLHeadingElement>();
  useLayoutEffect(() => {
    heading.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const isShared = Boolean(game.daily || game.challenge);
  const meaning = game.meaning ?? game.clue;
  const { hasGivenUp, verdict } = boardOf(game);
  return (
    <div class="result">
      <h2 ref={heading} tabIndex={-1}>
        {t(game.status === 'won' ? 'resultWon' : hasGivenUp(game) ? 'resultGaveUp' : 'resultLost')}
      </h2>
      {verdict(game) && <p class="verdict">{verdict(game)}</p>}
      <Paragraph class="answer" text={t('resultWord', { word: isolated(game.spelling ?? game.word ?? '') })} />
      {meaning && (
        <p class="meaning">
          <Meaning text={meaning} />
        </p>
      )}
      {game.room ? (
        <NextWord route={route} room={game.room} />
      ) : (
        <>
          <Button
            primary
            label={t(isShared ? 'resultPlayAnother' : 'resultPlayAgain')}
            onClick={() => playAgain(live)}
          />
          <Copyable text={shareText(game)} label={t('resultCopy')} />
        </>
      )}
      {player.value && <Paragraph class="streak" text={streakText(player.value, game)} />}
      {player.failure && <FailureNotice failure={player.failure} />}
      {isShared && <SomeoneElse />}
    </div>
  );
}

/** A day that was caught up on starts no streak by itself, which needs saying beside "You won!". */
function streakText(player: PlayerAnswer, game: GameAnswer): string {
  const count = streakOf(player, game);
  if (count > 0 || game.status !== 'won') return t('resultStreak', { count });
  const isTodayLost = player.dailies.some(({ mode, list }) => mode === game.mode && list === game.list);
  return t(isTodayLost ? 'resultStreakLost' : 'resultStreakWaits');
}

/** Starts another game like this one. A challenge has no list and a daily no level, so the player's choice fills those in. */
function playAgain({ session: { state: game }, onDevice }: LiveGame): void {
  const { mode, list, level, daily } = game;
  const settings = !daily && { level, maxMisses: 'maxMisses' in game ? game.maxMisses : undefined };
  if (onDevice && !navigator.onLine) playOnDevice(mode);
  else if (!list) newGame();
  else go(startRoute(changed(currentChoice(), onDevice ? { mode } : { mode, list, ...settings })));
}
