// What a challenge's link shows first.
import type { VNode } from 'preact';
import { read } from '../store/loader';
import { invitationQuery } from '../store/queries';
import { isNewcomer } from '../store/state';
import { t } from '../text';
import { causeOf } from '../wording';
import { fieldsOf, Screen } from './parts';
import { NameField, NewPlayer } from './player';
import type { Props } from './props';

export function Invitation(props: Props): VNode {
  const { state, events } = props;
  const lookUp = read(state, invitationQuery(state))?.failure;
  if (lookUp?.code === 'challenge_not_found') {
    return (
      <Screen key="gone" title={t('invitationGone')}>
        <section class="card">
          <p>{causeOf(lookUp)}</p>
          <button type="button" class="primary" onClick={events.newGame}>
            {t('gamesNew')}
          </button>
        </section>
      </Screen>
    );
  }
  return (
    <Screen title={t('invitationTitle')}>
      <form class="card" onSubmit={(event) => events.acceptChallenge(fieldsOf(event).name)}>
        <NameField name={state.saved.name} />
        <p class="note">{t('invitationAbout')}</p>
        <div class="notice" role="alert">
          {state.visit.failure && <p>{t('invitationBadName')}</p>}
        </div>
        <div class="actions">
          <button type="submit" class="primary">
            {t('play')}
          </button>
          {!isNewcomer(state) && <NewPlayer {...props} />}
        </div>
      </form>
    </Screen>
  );
}
