import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { servedList, servedLists } from '../platform';
import { t } from '../text';
import { Field, languageName, Select } from '../ui';
import { currentChoice } from './choice';

/** A secret may be in any language that has an alphabet, which is many more than have lists. */
export function LanguageField(): VNode {
  const [language, setLanguage] = useState(() => servedList(currentChoice().list)?.language ?? '');
  const languages = new Set(servedLists.value.map((list) => list.language));
  return (
    <>
      <Select label={t('chooseLanguage')} name="language" value={language} onPick={setLanguage}>
        {[...[...languages].map((code) => [code, languageName(code)] as const), ['', t('challengeOtherLanguage')]]}
      </Select>
      {!language && <Field label={t('challengeLanguageCode')} name="code" required autocapitalize="none" />}
    </>
  );
}
