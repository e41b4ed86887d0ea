// The pieces about the current player that other screens show.
import type { ComponentProps, VNode } from 'preact';
import { MAX_NAME_LENGTH } from '../../http';
import { linkTo } from '../platform';
import { t } from '../text';
import { AskFirst, Card, Copyable, Field, Link, playerName } from '../ui';
import { deleteMyData, rename, signOut } from './actions';
import { currentProfile } from './tab';

/** Leads to "Who is playing?", and from there back to the same daily, challenge or room. */
export function SomeoneElse(): VNode {
  return <Link label={t('playersSomeoneElse')} to={{ kind: 'players' }} />;
}

export function NameField(input: ComponentProps<'input'>): VNode {
  return (
    <Field label={t(input.required ? 'roomName' : 'playersName')} name="name" maxLength={MAX_NAME_LENGTH} {...input} />
  );
}

/** A form's own limits leave the name as all that can make its request invalid. */
export const BAD_NAME = { invalid_request: t('refusedName') };

export function ThisPlayer(): VNode {
  const profile = currentProfile();
  return (
    <Card title={t('playerThis')}>
      <NameField defaultValue={profile.details.name} onChange={(event) => rename(profile, event.currentTarget.value)} />
      {profile.get('player') && <p class="note">{t('playerLinkAbout')}</p>}
      <OwnLink />
      <div class="actions">
        <SignOut />
        <AskFirst
          label={t('deleteData')}
          question={t('deleteDataQuestion')}
          about={t('deleteDataAbout')}
          yes={t('deleteYes')}
          onYes={() => deleteMyData(profile)}
        />
      </div>
    </Card>
  );
}

function OwnLink(): VNode | null {
  const id = currentProfile().get('player');
  return id ? <Copyable text={linkTo({ kind: 'player', id })} label={t('copyLink')} /> : null;
}

export function SignOut({ label = t('signOut') }: { label?: string }): VNode {
  const profile = currentProfile();
  return (
    <AskFirst
      label={label}
      question={t('signOutQuestion', { name: playerName(profile.details) })}
      about={t('signOutAbout')}
      yes={t('signOutYes')}
      onYes={() => signOut(profile)}
    >
      <OwnLink />
    </AskFirst>
  );
}
