import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { servedList, servedLists } from '../platform';
import { t } from '../text';
import { Field, languageName, Select } from '../ui';
import { currentChoice } from './choice';

export function usualLanguage(): string {
  return servedList(currentChoice().list)?.language ?? '';
}

/** A secret may be in any language that has an alphabet, which is many more than have lists. */
export function LanguageField({ value, onPick }: { value: string; onPick: (language: string) => void }): VNode {
  const languages = [...new Set(servedLists.value.map((list) => list.language))];
  const [isTyped, setIsTyped] = useState(!languages.includes(value));

  function pick(language: string): void {
    setIsTyped(!language);
    onPick(language);
  }

  return (
    <>
      <Select label={t('chooseLanguage')} name="language" value={isTyped ? '' : value} onPick={pick}>
        {[...languages.map((code) => [code, languageName(code)] as const), ['', t('challengeOtherLanguage')]]}
      </Select>
      {isTyped && (
        <Field
          label={t('challengeLanguageCode')}
          required
          autocapitalize="none"
          value={value}
          onInput={(event) => onPick(event.currentTarget.value.trim())}
        />
      )}
    </>
  );
}
