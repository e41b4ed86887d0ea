import { countryNames, pairPattern, territoryNames } from '../cldr';
import { withoutGloss } from './gloss';
import { DEPENDENCIES, itemsIn } from './pictures';

const FLAG_LETTER_OFFSET = 0x1f1a5;
const SPACED_HYPHEN = / *- */g;
const CONGOS = ['CD', 'CG'];
/** CLDR sets off the capital that tells one Congo from the other with a dash or with brackets. */
const CAPITAL_CITY = /\s*[–(]\s*([^)]+)\)?$/;

/** Returns the plain name of every country in a language, however long it is, keyed by its flag. */
export function plainCountryNames(locale: string): Map<string, string> {
  const palestine = territoryNames(locale)['PS-alt-short'];
  const and = /[\p{L}\p{M}]+/u.exec(pairPattern(locale))?.[0] ?? '&';

  function plainName(code: string, name: string): string {
    if (code === 'PS' && palestine) return palestine;
    if (CONGOS.includes(code)) return name.replace(CAPITAL_CITY, '-$1');
    return withoutGloss(name).replace('&', and);
  }

  const dependencies = itemsIn(DEPENDENCIES);
  const countries = [...countryNames(locale)].filter(([code]) => !dependencies.includes(code));
  return new Map(countries.map(([code, name]) => [flagOf(code), plainName(code, name).replace(SPACED_HYPHEN, '-')]));
}

function flagOf(countryCode: string): string {
  return String.fromCodePoint(...[...countryCode].map((letter) => letter.charCodeAt(0) + FLAG_LETTER_OFFSET));
}
