// What a challenge's link shows: an invitation the first time, and after that the player's game.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GameScreen, OpenGame } from '../board/game-screen';
import { openGame } from '../board/open-game';
import { newGame } from '../choose/choice';
import { savedGameAt } from '../games/copies';
import type { LiveGame } from '../games/live-games';
import { type GameRoute, useAction, useLoad } from '../platform';
import { BAD_NAME, NameField, SomeoneElse } from '../players/parts';
import { currentProfile } from '../players/tab';
import { t } from '../text';
import { Button, causeOf, FailureNotice, fieldsOf, Screen, Submit } from '../ui';

type ChallengeRoute = GameRoute & { readonly kind: 'challenge' };

export function Challenge({ route }: { route: ChallengeRoute }): VNode {
  const [isBegun] = useState(() => savedGameAt(currentProfile(), route) !== undefined);
  const [live, setLive] = useState<LiveGame>();
  if (isBegun) return <GameScreen route={route} />;
  return live ? <OpenGame live={live} route={route} /> : <Invitation route={route} onOpen={setLive} />;
}

function Invitation({ route, onOpen }: { route: ChallengeRoute; onOpen: (live: LiveGame) => void }): VNode {
  const profile = currentProfile();
  const { name } = profile.details;
  const { run, isBusy, failure } = useAction();
  // The challenge is looked up at once, so that nobody types a name for one that is gone.
  const lookUp = useLoad(() => profile.backend.challengeResults(route.id)).failure;

  async function accept(typed = name): Promise<LiveGame> {
    const given = typed?.trim() || undefined;
    const live = await openGame(profile, route, given);
    profile.edit({ name: given });
    return live;
  }

  if (lookUp?.code === 'challenge_not_found') {
    return (
      <Screen key="gone" title={t('invitationGone')}>
        <section class="card">
          <p>{causeOf(lookUp)}</p>
          <Button primary label={t('gamesNew')} onClick={newGame} />
        </section>
      </Screen>
    );
  }
  // A player who has a name cannot type over it, or a second person's game would be filed under the first.
  const asksName = !name || failure?.code === 'invalid_request';
  return (
    <Screen title={t('invitationTitle')}>
      <form class="card" onSubmit={(event) => run(accept.bind(null, fieldsOf(event).name), onOpen)}>
        {asksName && <NameField />}
        <p class="note">{t('invitationAbout')}</p>
        <FailureNotice failure={failure} causes={BAD_NAME} />
        <div class="actions">
          <Submit isBusy={isBusy} label={asksName ? t('play') : t('invitationPlayAs', { name })} />
          {(name || profile.get('player')) && <SomeoneElse />}
        </div>
      </form>
    </Screen>
  );
}
