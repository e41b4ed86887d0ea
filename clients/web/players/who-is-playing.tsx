// The screens that change who is playing. None of them shows a game.
import type { VNode } from 'preact';
import { useAction } from '../platform/action';
import { shownRoute } from '../platform/router';
import { allProfiles, type Profile } from '../saved/profiles';
import { t } from '../text';
import { FailureNotice, fieldsOf, Screen } from '../ui/parts';
import { pictureOf, playerName } from '../ui/wording';
import { addPlayer, becomePlayer, becomePlayerOfLink, pickPlayer } from './actions';
import { NameField, SignOut } from './parts';
import { tabProfile } from './tab';

export function WhoIsPlaying(): VNode {
  const profiles = allProfiles();
  const route = shownRoute.value;
  return (
    <Screen title={t('playersTitle')}>
      {route.kind === 'player' && <LinkQuestion id={route.id} />}
      {profiles.length > 0 && (
        <ul class="card players">
          {profiles.map((profile) => (
            <PlayerRow key={profile.id} profile={profile} />
          ))}
        </ul>
      )}
      <p class="note">{t('playersNoSecret')}</p>
      <form class="card" onSubmit={(event) => addPlayer(fieldsOf(event).name)}>
        <h3>{t('playersSomeoneElse')}</h3>
        <NameField />
        <button type="submit" class="primary">
          {t('playersNew')}
        </button>
      </form>
      <PasteLink />
    </Screen>
  );
}

function PlayerRow({ profile }: { profile: Profile }): VNode {
  const name = playerName(profile.details);
  const isCurrent = profile === tabProfile.value;
  return (
    <li>
      <button type="button" class={isCurrent ? 'pick current' : 'pick'} onClick={() => pickPlayer(profile)}>
        <span aria-hidden="true">{pictureOf(profile.details)}</span>
        <bdi>{isCurrent ? t('playersCarryOn', { name }) : name}</bdi>
      </button>
      {isCurrent && <SignOut />}
    </li>
  );
}

/** A pasted link stays out of the address, where the history would keep it for the next player. */
function PasteLink(): VNode {
  const { run, failure } = useAction();
  return (
    <form class="card" onSubmit={(event) => run(() => becomePlayerOfLink(fieldsOf(event).link))}>
      <label>
        {t('playersPaste')}
        <input name="link" required autocomplete="off" autocapitalize="none" dir="ltr" />
      </label>
      <FailureNotice failure={failure} canRetry={false} />
      <button type="submit">{t('playersUseLink')}</button>
    </form>
  );
}

export function PlayerLink({ id }: { id: string }): VNode {
  return (
    <Screen title={t('playerLinkTitle')}>
      <LinkQuestion id={id} />
    </Screen>
  );
}

/** A link alone must not change who is playing: whoever sent it would see all that is played from then on. */
function LinkQuestion({ id }: { id: string }): VNode {
  const { run, failure } = useAction();
  return (
    <section class="card">
      <p>{t('playerLinkWarning')}</p>
      <FailureNotice failure={failure} canRetry={false} />
      <div class="actions">
        <a class="button" href="#home">
          {t('playerLinkNo')}
        </a>
        <button type="button" class="primary" onClick={() => run(() => becomePlayer(id))}>
          {t('playerLinkYes')}
        </button>
      </div>
    </section>
  );
}
