import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameAnswer, Mode } from '../http';
import { currentSettings, openDaily, openFromAddress, openNew } from './state/opening';
import { useTable } from './state/use-table';
import { ChallengeDialog } from './views/challenge-dialog';
import { Cheats } from './views/cheats';
import { CrissCross } from './views/criss-cross';
import { Hangman } from './views/hangman';
import { OptionsDialog } from './views/options-dialog';
import { ReviewChart } from './views/review-chart';
import { announcement, MODES } from './wording';

export function App(): VNode {
  const table = useTable();
  const { client, session, game, notice, open } = table;
  const [dialog, setDialog] = useState<'options' | 'challenge'>();
  const closeDialog = (): void => setDialog(undefined);
  const shownMode = game?.mode ?? currentSettings().mode;

  function switchTo(mode: Mode): void {
    const settings = currentSettings();
    const keepsLength = (mode === 'criss-cross') === (settings.mode === 'criss-cross');
    open(() => openNew(client, { ...settings, mode, length: keepsLength ? settings.length : undefined }));
  }

  return (
    <>
      <header>
        <h1>
          wicked<span>words</span>
        </h1>
        <button type="button" class="quiet" onClick={() => open(openDaily)}>
          Daily
        </button>
        <button type="button" class="quiet" onClick={() => setDialog('challenge')}>
          Challenge
        </button>
        <button type="button" class="quiet" onClick={() => setDialog('options')}>
          Options
        </button>
      </header>
      <nav aria-label="Start a game">
        {Object.entries(MODES).map(([mode, { name }]) => (
          <button key={mode} type="button" aria-current={mode === shownMode} onClick={() => switchTo(mode as Mode)}>
            {name}
          </button>
        ))}
      </nav>
      <main>
        <section class="card board" aria-label="Game" aria-busy={!game && !notice}>
          <p class="about">{game ? caption(game) : !notice && 'Shuffling the words…'}</p>
          {game?.clue && (
            <p class="clue">
              Clue: <bdi>{game.clue}</bdi>
            </p>
          )}
          {game?.mode === 'criss-cross' && <CrissCross key={game.id} game={game} table={table} />}
          {game && game.mode !== 'criss-cross' && <Hangman key={game.id} game={game} table={table} />}
          <div class="notice" role="alert">
            {notice && <span>{notice.text}</span>}
            {notice?.canRetry && (
              <button type="button" onClick={() => open(openFromAddress)}>
                Try again
              </button>
            )}
          </div>
        </section>
        <div class="insights">
          {session && game && game.status !== 'playing' && <ReviewChart key={game.id} session={session} />}
          {game && game.mode !== 'criss-cross' && game.debug && <Cheats game={game} wordsLeft={game.debug.wordsLeft} />}
        </div>
        <p class="unseen" role="status">
          {game && announcement(game)}
        </p>
      </main>
      {dialog === 'options' && <OptionsDialog table={table} onClose={closeDialog} />}
      {dialog === 'challenge' && <ChallengeDialog client={client} onClose={closeDialog} />}
    </>
  );
}

function caption({ daily, list, mode }: GameAnswer): string {
  if (daily) return `The daily puzzle for ${daily}, the same for everyone.`;
  return list ? MODES[mode].about : 'Somebody set this one for you.';
}
