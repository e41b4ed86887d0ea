import type { VNode } from 'preact';
import { type Failure, isRetryable, type Load, retryAfter } from '../platform';
import { t } from '../text';
import { Button } from './buttons';
import { causeOf } from './wording';

interface FailureProps {
  readonly failure?: Failure;
  readonly why?: (failure: Failure) => string;
  /** False after an action, which is tried again by its own button. */
  readonly canRetry?: boolean;
}

export function FailureNotice({ failure, why = causeOf, canRetry = true }: FailureProps): VNode {
  return (
    <div class="notice" role="alert">
      {failure && <p>{why(failure)}</p>}
      {failure && canRetry && isRetryable(failure) && (
        <Button label={t('tryAgain')} onClick={() => retryAfter(failure)} />
      )}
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
