import { lengthOf, normalise } from '../../../shared/words/text';
import { type Annotation, emojiAnnotations } from '../cldr';
import { withoutGloss } from './gloss';
import { ANIMAL_HEADS, FACES, itemsIn, PICTURES_BY_TOPIC, RELATIVES } from './pictures';

const SHORTEST_NAME = 2;
const LONGEST_NAME = 20;
/** Hebrew writes a geresh, and Catalan a middle dot, inside a word. */
const WORD = "[\\p{L}\\p{M}\\p{Cf}'’‘׳·]+";
/** A plain name has no digit, and one or two words, perhaps joined by a short link as in "pomme de terre". */
const PLAIN_NAME = new RegExp(`^${WORD}(?:([ -])(?:\\p{Ll}{1,3}\\1)?${WORD})?$`, 'u');
/** A few of CLDR's names have a vowel sign typed twice, which looks like one but would take two tiles. */
const DOUBLED_MARK = /(\p{M})\1/gu;
/** These languages start every noun with a capital. In the others, CLDR's capitals are mostly strays. */
const CAPITALISED_NOUNS = ['de', 'lb'];

/** Returns the names of the topics' emoji in a language, without those that have no short and plain one. */
export function plainEmojiNames(locale: string): Map<string, string> {
  const annotations = emojiAnnotations(locale);
  const annotationOf = (picture: string): Annotation => {
    const { name = '', keywords = [] } = annotations.get(picture.replace('\ufe0f', '')) ?? {};
    return { name: withoutGloss(name).replace(DOUBLED_MARK, '$1'), keywords };
  };
  const faceWords = faceWordsIn(itemsIn(FACES).map(annotationOf));

  function nameOf(picture: string): string {
    const annotation = annotationOf(picture);
    if (ANIMAL_HEADS.includes(picture)) return animalIn(annotation, faceWords);
    if (picture in RELATIVES) return sharedKeyword(annotation, annotationOf(RELATIVES[picture])) ?? annotation.name;
    return annotation.name;
  }

  const names = new Map<string, string>();
  for (const picture of Object.values(PICTURES_BY_TOPIC).flatMap(itemsIn)) {
    const name = nameOf(picture);
    const lowercase = normalise(name, locale);
    if (isShortAndPlain(lowercase)) names.set(picture, CAPITALISED_NOUNS.includes(locale) ? name : lowercase);
  }
  return names;
}

function isShortAndPlain(name: string): boolean {
  return PLAIN_NAME.test(name) && lengthOf(name) >= SHORTEST_NAME && lengthOf(name) <= LONGEST_NAME;
}

/** Returns what most of the faces have in common: a part of their names, and keywords such as "head" and "animal". */
function faceWordsIn(faces: readonly Annotation[]): string[] {
  const isCommon = (word: string): boolean =>
    faces.filter(({ keywords }) => keywords.includes(word)).length > faces.length / 2;
  const part = sharedPart(faces.map(({ name }) => name));
  return [...new Set(faces.flatMap(({ keywords }) => keywords))].filter(isCommon).concat(part || []);
}

/**
 * For a name such as "морда волка" (wolf's face), picks the keyword that is most like it, "волк". Cutting off the word
 * for "face" would leave the animal in the wrong grammatical case.
 */
function animalIn({ name, keywords }: Annotation, faceWords: readonly string[]): string {
  const isFace = (text: string): boolean => faceWords.some((word) => holds(text, word));
  if (!isFace(name)) return name;
  const likeness = (keyword: string): number => sharedPart([name, keyword]).length;
  const animals = keywords.filter((keyword) => !isFace(keyword) && likeness(keyword) >= keyword.length / 2);
  return animals.sort((a, b) => likeness(b) - likeness(a) || a.length - b.length)[0] ?? '';
}

/** Finds "apple" in "red apple", since the green apple has that keyword too. */
function sharedKeyword({ name, keywords }: Annotation, relative: Annotation): string | undefined {
  return keywords.find((keyword) => relative.keywords.includes(keyword) && holds(name, keyword));
}

function holds(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}

/**
 * Finds the longest run of letters that most of the names contain, such as "gesicht" in
 * "hundegesicht" and "katzengesicht".
 */
function sharedPart(names: readonly string[]): string {
  const runs = names.flatMap((name) =>
    [...name.matchAll(/(?=([\p{L}\p{M}]{2,}))/gu)].flatMap(([, rest]) =>
      Array.from({ length: rest.length - 1 }, (_, cut) => rest.slice(0, rest.length - cut)),
    ),
  );
  return (
    runs
      .filter((run) => names.filter((name) => holds(name, run)).length > names.length / 2)
      .sort((a, b) => b.length - a.length)[0] ?? ''
  );
}
