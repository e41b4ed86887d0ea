import published from 'naughty-words/en.json';
import { labelWords } from './labels';
import type { Synset, WordNet } from './wordnet';

const DERIVED_ENDINGS =
  's es ed ing ings er ers est ery eries y ies ie ier iest ly ily ness iness ish ism isms ist ists ous oid';
const INFLECTED_ENDINGS = 's es ed ing';

/** Returns the words that are unfit for a classroom. */
export function unfitAmong(words: readonly string[], wordNet: WordNet): Set<string> {
  const allowed = new Set(labelWords('allowed'));
  const formsOf = (stems: readonly string[], endings: string): string[] =>
    stems
      .filter((stem) => !allowed.has(stem))
      .flatMap((stem) => [stem, ...endings.split(' ').flatMap((ending) => withEnding(stem, ending))]);

  const kinds = new Set(labelWords('unfit-kinds').map((name) => wordNet.senseNamed(name).synset));
  const isUnfit = (synset: Synset): boolean => kinds.has(synset) || synset.broader().some(isUnfit);
  const ofUnfitKind = words.filter((word) => {
    const [commonest] = wordNet.sensesOf(word);
    return commonest && isUnfit(commonest.synset);
  });

  const blocked = new Set([
    ...formsOf(labelWords('blocked'), DERIVED_ENDINGS),
    ...formsOf([...published, ...ofUnfitKind], INFLECTED_ENDINGS),
  ]);
  const root = new RegExp(labelWords('blocked-roots').join('|'));
  return new Set(words.filter((word) => !allowed.has(word) && (blocked.has(word) || root.test(word))));
}

/** Returns every way to spell a stem with an ending. Most of the spellings are not real words, which does no harm. */
function withEnding(stem: string, ending: string): string[] {
  const beforeVowel = [stem.replace(/e$/, ''), stem.replace(/[^aeiou]$/, '$&$&'), stem.replace(/c$/, 'ck')];
  const stems = [stem, stem.replace(/y$/, 'i'), ...(/^[aeiouy]/.test(ending) ? beforeVowel : [])];
  return [...(ending === 'ing' ? [stem.replace(/ie$/, 'y')] : []), ...stems].map((spelling) => spelling + ending);
}
