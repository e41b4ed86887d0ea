// A host's own link: keeping it, and using it to open what she has set.
import type { ComponentChildren, VNode } from 'preact';
import { mustKeepLink } from '../store/host';
import { isLocked } from '../store/state';
import { t } from '../text';
import { playerName } from '../wording';
import { linkTo } from './link';
import { Copyable, FailureNotice, fieldsOf } from './parts';
import type { Props } from './props';

/** Wraps whatever shows or sets a host's answers, be they a challenge's or a quiz's. */
export function ForHost({ children, ...props }: Props & { children: ComponentChildren }): VNode {
  const { saved } = props.state;
  if (isLocked(saved)) return <Locked {...props} />;
  return (
    <>
      {children}
      {mustKeepLink(saved) && <KeepLink {...props} />}
      {saved.isHost && saved.hasLink && (
        <button type="button" onClick={props.events.lockAnswers}>
          {t('hostLock')}
        </button>
      )}
    </>
  );
}

export function Locked(props: Props): VNode {
  return (
    <section class="card">
      <h3>{t('hostLockedTitle')}</h3>
      <p>{t('hostLockedAbout', { name: playerName(props.state.saved) })}</p>
      <PasteLink {...props} />
    </section>
  );
}

export function KeepLink(props: Props): VNode {
  return (
    <section class="card keep">
      <h3>{t('hostKeepTitle')}</h3>
      <p>{t('hostKeepAbout')}</p>
      <OwnLink {...props} />
      <button type="button" class="primary" onClick={props.events.keptLink}>
        {t('hostKept')}
      </button>
    </section>
  );
}

export function OwnLink({ state: { saved } }: Props): VNode | null {
  return saved.player ? <Copyable text={linkTo({ kind: 'player', id: saved.player })} label={t('copyLink')} /> : null;
}

export function PasteLink({ state, events }: Props): VNode {
  return (
    <form class="stack" onSubmit={(event) => events.pasteLink(fieldsOf(event).link)}>
      <label>
        {t('playersPaste')}
        <input name="link" required autocomplete="off" autocapitalize="none" dir="ltr" />
      </label>
      <FailureNotice failure={state.visit.failure} />
      <button type="submit">{t('playersUseLink')}</button>
    </form>
  );
}
