// The screens that change who is playing. None of them shows a game.
import type { VNode } from 'preact';
import { shownRoute, useAction } from '../platform';
import { allProfiles, type Profile } from '../saved/profiles';
import { t } from '../text';
import { Button, FailureNotice, Field, fieldsOf, Link, pictureOf, playerName, Screen, Submit } from '../ui';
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
        <Submit label={t('playersNew')} />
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
      <Field label={t('playersPaste')} name="link" required autocapitalize="none" dir="ltr" />
      <FailureNotice failure={failure} />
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
      <FailureNotice failure={failure} />
      <div class="actions">
        <Link label={t('playerLinkNo')} to={{ kind: 'home' }} />
        <Button primary label={t('playerLinkYes')} onClick={() => run(() => becomePlayer(id))} />
      </div>
    </section>
  );
}
