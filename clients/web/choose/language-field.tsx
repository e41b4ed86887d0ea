import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { servedList, servedLists } from '../platform/site';
import { t } from '../text';
import { languageName } from '../ui/wording';
import { currentChoice } from './choice';

/** A secret may be in any language that has an alphabet, which is many more than have lists. */
export function LanguageField(): VNode {
  const [language, setLanguage] = useState(() => servedList(currentChoice().list)?.language ?? '');
  const languages = new Set(servedLists.value.map((list) => list.language));
  return (
    <>
      <label>
        {t('chooseLanguage')}
        <select name="language" value={language} onInput={(event) => setLanguage(event.currentTarget.value)}>
          {[...languages].map((code) => (
            <option key={code} value={code} translate={false}>
              {languageName(code)}
            </option>
          ))}
          <option value="">{t('challengeOtherLanguage')}</option>
        </select>
      </label>
      {!language && (
        <label>
          {t('challengeLanguageCode')}
          <input name="code" required autocapitalize="none" />
        </label>
      )}
    </>
  );
}
