import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SITE, SITE_URL, useAction } from '../platform';
import { LOCALE, t } from '../text';
import { Button } from './buttons';
import { Select } from './forms';
import { FailureNotice } from './notices';
import { languageName } from './wording';

/** Chooses the language of the page's own text. A button confirms it, because arrow keys pass over other languages. */
export function LanguagePicker(): VNode {
  const [picked, setPicked] = useState(LOCALE);
  const { run, failure } = useAction();
  return (
    <div class="actions language-picker">
      <Select label={t('pageLanguage')} value={picked} onPick={setPicked}>
        {SITE.languages.map((language) => [language, languageName(language)])}
      </Select>
      {picked !== LOCALE && (
        <Button primary label={`✓ ${languageName(picked)}`} onClick={() => run(() => openIn(picked))} />
      )}
      <FailureNotice failure={failure} />
    </div>
  );
}

/** Asking for `?lang=` has the backend remember the choice. With no network, a reload would only bring this page again. */
async function openIn(language: string): Promise<void> {
  await fetch(`${SITE_URL}?lang=${language}`, { method: 'HEAD' }).catch(() =>
    Promise.reject({ code: 'network_error' }),
  );
  // The address is replaced, because going Back to the old one would undo the choice.
  history.replaceState(history.state, '', `?lang=${language}${location.hash}`);
  location.reload();
}
