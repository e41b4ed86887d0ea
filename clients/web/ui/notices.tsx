import type { VNode } from 'preact';
import { type Failure, type FailureCode, isRetryable, type Load, retryAfter } from '../platform';
import { t } from '../text';
import { Button } from './buttons';
import { causeOf } from './wording';

interface FailureProps {
  readonly failure?: Failure;
  /** A form can say what a general code, such as `invalid_request`, means for its own fields. */
  readonly causes?: Partial<Record<FailureCode, string>>;
}

export function FailureNotice({ failure, causes }: FailureProps): VNode {
  return (
    <div class="notice" role="alert">
      {failure && <p>{causes?.[failure.code] ?? causeOf(failure)}</p>}
      {failure && isRetryable(failure) && <Button label={t('tryAgain')} onClick={() => retryAfter(failure)} />}
    </div>
  );
}

/** Says that a load is on its way, or why it failed. */
export function LoadNotice({ load }: { load: Load<unknown> }): VNode {
  return (
    <>
      {load.status === 'loading' && <p class="note">{t('loading')}</p>}
      <FailureNotice failure={load.failure} />
    </>
  );
}
