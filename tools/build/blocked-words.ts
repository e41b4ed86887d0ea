// Content warning: this file lists slurs and obscenities, so that the built-in lists can leave them out.
// The three lists below are model-labelled. They add to the published list in `naughty-words`.
import published from 'naughty-words/en.json';

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Blocked wherever they stand in a word. */
const ROOTS = words(`
  fuck shit cunt bitch nigga nigger negro whore whoring whorish slut porn masturbat sodomi sodomy bollock ballock
  cocksuck dickhead asshole arsehole bastard goddam pickaninn piccaninn mongolo mongolis fellat cunniling pedophil
  paedophil necrophil coprophil zoophil nymphomani orgasm erotic incest gangbang blowjob
`);

/** Blocked with every ending that `inflections` gives them. */
const STEMS = words(`
  abo anal anus arse ass badass bimbo bint blackamoor boche bohunk boner bonk boob boong bugger bulldyke
  bullshit bumboy bunghole butthole cack catamite chinaman chink chinky clit clitoral clitoris cock cocktease cockup
  coloreds coolie cooly coon coonass crap cretin cripple cum dago damn darkey darkie darktown darky dick dike dildo
  dingleberry dipshit dominatrix dong douche douchebag dumbass dyke ejaculate ejaculatory fag faggot faggotry fagot
  fanny fart feck frig frigging gimp gippo gipsy golliwog golliwogg gook goy goyim greaser gringa gringo gyp gypo
  gyppo gypster gypsy halfbreed haole hardass harlot hebe homo honkey honkie honky hooker horny hos hottentot
  hussy injun jackass jackoff jap jerkoff jew jewfish jigaboo jism jissom jizz kaffir kafir kanaka kickass kike kraut
  ladyboy lardass lesbo lezzie limey lubra mammy mestee mick midget milf minge mong mongol mulatta mulatto munt munter
  mustee nancy negress negrillo negrito nig niglet nignog nonce nookie nooky nympho octoroon ofay orgiastic orgy
  paki pantywaist papist papistry peckerwood pederast pederasty penes penis pikey pimp piss pissant pissoir polack
  pommie pommy ponce poof poofter poofy poon poontang popery popish pouf prick prickteaser pube pussy quadroon queer
  quim quintroon raghead rape rapist redneck redskin retard retardate sambo schizo schlong schmuck schvartze schwartze
  scrotum scumbag semen shag sheeny shegetz shemale shiksa shylock sissy skank slag slattern smartass smegma smut
  spastic spaz spic spick spik spunk squaw squawfish strumpet tit titty tosser towelhead trannie tranny trollop
  turd twat twink vagina vaginae vaginal vibrator voyeur vulva vulvae vulval vulvar wank wench wetback whitey wigger
  wiseass wog wop yid
`);

/** Innocent words that a root or an ending would catch. */
const ALLOWED = words(`
  arteriosclerotic assist assists atherosclerotic bonkers cocked cocker cockers cockier cockiest cockily cockiness
  cocking cocky crapes crappie crappies crippling dicker dickers gimped hosed hoses hosier hosing japed japer japery
  japes japing mishit mishits mishitting monger mongers pimply pouffes pricked pricker prickers pricking
  prickings prickly rapier sclerotic shaggier shaggiest shagginess shaggy sheenier sheeniest slagged slagging
  sniggerer sniggeringly spiced spicer spices spicier spiciest spicily spiciness spicing spicy spiked spikes spikier
  spikiest spikiness spiking spiky spunkier spunkiest spunky titer titers titter titters twinkly winegrower
  winegrowers
`);

const VOWEL_ENDINGS = words(
  'ed es ing ings er ers ery eries y ies ie ier iest ily iness est ish ism isms ist ists ous oid',
);
const ENDINGS = [...VOWEL_ENDINGS, ...words('s ly ness')];

function inflections(stem: string): string[] {
  const attach = (base: string, endings: readonly string[]): string[] => endings.map((ending) => base + ending);
  return [
    stem,
    ...attach(stem, ENDINGS),
    ...attach(stem.endsWith('e') ? stem.slice(0, -1) : stem + stem.slice(-1), VOWEL_ENDINGS),
    ...attach(stem.replace(/y$/, 'i'), ENDINGS),
  ];
}

const allowed = new Set(ALLOWED);
const blocked = new Set([...published.flatMap((word) => [word, `${word}s`]), ...STEMS.flatMap(inflections)]);
const root = new RegExp(ROOTS.join('|'));

export function isBlocked(word: string): boolean {
  return !allowed.has(word) && (blocked.has(word) || root.test(word));
}
