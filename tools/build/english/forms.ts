import type { PartOfSpeech, WordNet } from './wordnet';

/** Returns every way to spell a stem with an ending. Most of the spellings are not real words, which does no harm. */
export function withEnding(stem: string, ending: string): string[] {
  const beforeVowel = [stem.replace(/e$/, ''), stem.replace(/[^aeiou]$/, '$&$&'), stem.replace(/c$/, 'ck')];
  const stems = [stem, stem.replace(/y$/, 'i'), ...(/^[aeiouy]/.test(ending) ? beforeVowel : [])];
  return [...(ending === 'ing' ? [stem.replace(/ie$/, 'y')] : []), ...stems].map((spelling) => spelling + ending);
}

const ENDINGS: Record<PartOfSpeech, readonly string[]> = { n: ['s'], v: ['s', 'ed', 'ing'], a: [], r: [] };
const TAKES_ES = /(?:[sxzoy]|[cs]h)$/;

/**
 * Returns the regular inflections of the words, and also forms such as "quickly" and "unasked", which
 * are as dull to guess.
 */
export function inflectionsOf(words: readonly string[], wordNet: WordNet): Set<string> {
  // "Number" is not "more numb", so an adjective's form counts only if it is an adjective or adverb itself.
  const describes = (form: string): boolean => ['a', 'r'].includes(wordNet.sensesOf(form)[0]?.partOfSpeech);
  const forms = words.flatMap((word) => {
    const parts = new Set(wordNet.sensesOf(word).map((sense) => sense.partOfSpeech));
    const inflected = [...parts].flatMap((part) => inflect(word, ENDINGS[part]));
    const ofAdjective = parts.has('a') ? adjectiveForms(word).filter(describes) : [];
    return [...inflected, ...inflected.map((form) => `un${form}`), ...ofAdjective];
  });
  return new Set(forms);
}

function inflect(word: string, endings: readonly string[]): string[] {
  return [...endings, ...(endings.includes('s') && TAKES_ES.test(word) ? ['es'] : [])]
    .flatMap((ending) => withEnding(word, ending))
    .filter((form) => !form.endsWith('ss'));
}

function adjectiveForms(word: string): string[] {
  const regular = ['er', 'est', 'ly', 'ally'].flatMap((ending) => withEnding(word, ending));
  // Adjectives such as "full" and "gentle" become "fully" and "gently".
  return /l[le]$/.test(word) ? [...regular, `${word.replace(/e$/, '')}y`] : regular;
}
