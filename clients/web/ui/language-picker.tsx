import type { VNode } from 'preact';
import { SITE } from '../platform';
import { LOCALE, t } from '../text';
import { languageName } from './wording';

/** Chooses the language of the page's own text. Asking for `?lang=` also has the backend remember the choice. */
export function LanguagePicker(): VNode | null {
  const { languages } = SITE;
  if (languages.length < 2) return null;
  return (
    <label class="language-picker">
      <span>
        <span aria-hidden="true">🌐 </span>
        {t('pageLanguage')}
      </span>
      <select value={LOCALE} onChange={({ currentTarget }) => openIn(currentTarget.value)}>
        {languages.map((language) => (
          <option key={language} value={language} lang={language}>
            {languageName(language)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The address is replaced, because going Back to the old one would undo the choice. */
function openIn(language: string): void {
  history.replaceState(history.state, '', `?lang=${language}${location.hash}`);
  location.reload();
}
