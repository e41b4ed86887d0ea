// The pieces about the current player that other screens show.
import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '../../http';
import { useAction } from '../platform/action';
import { linkTo } from '../platform/address';
import { t } from '../text';
import { AskFirst, Copyable, FailureNotice } from '../ui/parts';
import { playerName } from '../ui/wording';
import { signOut } from './actions';
import { currentProfile } from './tab';

/** Leads to "Who is playing?", and from there back to the same daily, challenge or room. */
export function SomeoneElse(): VNode {
  return (
    <a class="button" href="#players">
      {t('playersSomeoneElse')}
    </a>
  );
}

export function NameField({ name, onChange }: { name?: string; onChange?: (name: string) => void }): VNode {
  return (
    <label>
      {t('playersName')}
      <input
        name="name"
        defaultValue={name}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        dir="auto"
        onChange={(event) => onChange?.(event.currentTarget.value)}
      />
    </label>
  );
}

export function ThisPlayer(): VNode {
  const profile = currentProfile();
  return (
    <section class="card">
      <h3>{t('playerThis')}</h3>
      <NameField name={profile.details.name} onChange={(name) => profile.edit({ name: name.trim() || undefined })} />
      {profile.get('player') && <p class="note">{t('playerLinkAbout')}</p>}
      <OwnLink />
      <SignOut />
    </section>
  );
}

function OwnLink(): VNode | null {
  const id = currentProfile().get('player');
  return id ? <Copyable text={linkTo({ kind: 'player', id })} label={t('copyLink')} /> : null;
}

export function SignOut({ label = t('signOut') }: { label?: string }): VNode {
  const profile = currentProfile();
  const { run, failure } = useAction();
  return (
    <>
      <AskFirst
        label={label}
        question={t('signOutQuestion', { name: playerName(profile.details) })}
        yes={t('signOutYes')}
        onYes={() => run(() => signOut(profile))}
      >
        <p>{t('signOutAbout')}</p>
        <OwnLink />
      </AskFirst>
      <FailureNotice failure={failure} canRetry={false} />
    </>
  );
}
