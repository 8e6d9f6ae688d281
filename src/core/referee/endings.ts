/**
 * Endings that alternate within one word, without accents; a dash is no ending. They cover what Snowball leaves:
 * changed stems, diminutives, and the languages it lacks.
 */
const ALTERNATIONS: Readonly<Record<string, readonly string[]>> = {
  de: ['- e en n er ern es s se nen in innen chen lein ig lich', 'e en t st te ten et end ung chen', 'um en a us'],
  nl: [
    '- e en s n eren je jes tje tjes pje etje er',
    's zen ze sje',
    'f ven ve fje',
    'en t te ten de den d',
    'heid heden',
  ],
  es: ['- s es o a e os as ito ita itos itas cito cita illo illa ero era', 'z ces cita cito', 'co ca quito quita'],
  fr: [
    '- s x e es ne nes te tes le les ette ier',
    'er ir re e es ons ez ent ais ait ant ee is it u',
    'al ail aux ale',
    'eau elle',
    'eur euse rice',
    'f ve',
    'er ere',
  ],
  it: ['- o a e i ino ina ini etto etta one', 'co ca chi che ci', 'go ga ghi ghe gi', 'io ia i ie'],
  pt: ['- s es o a e os as inho inha zinho zinha eiro', 'ao oes aes aos oa', 'l is', 'il is eis', 'm ns'],
  pl: [
    '- a e i o u y em om ow ie ia iu iem ami ach owi owie owy ek ka ki ko ik ny na',
    'ek ka ki ku kiem kow ce cy ko kami eczka eczek',
    'iec ec ca ce cy cu cem cow',
    'ien nia nie niu ni',
    't ta to cie ci',
    'd da do dzie dzi',
    'r ra ro rze rzy',
    'g ga dze dzy',
    'ch cha sze',
    'ac ic yc ec am asz a amy aja al ala e esz isz ysz ie anie',
  ],
  ru: [
    '- а я о е ы и у ю ь ом ем ои еи ов ев ам ям ах ях ами ями ью ья ик ок ек ка ки енок ята ныи',
    'ок ек ка ки ку ке ком кои ков ко',
    'ец ца цы цу це цом цев цов цо',
    'ень ня ни ню не нем неи',
    'ел ол ла лы лу ле лом лов',
    'ер ра ры ру ре ром ро',
    'он ен на ны ну не но',
  ],
  tr: ['- lar ler i u a e da de ta te dan den in un si su li lu ci cu lik luk', 'k gi gu ga ge', 'p bi bu ba be'],
  he: ['- ימ ות ה ת י ו יימ'],
};

const groupsOf = new Map(
  Object.entries(ALTERNATIONS).map(([language, groups]) => [
    language,
    groups.map((group) => group.split(' ').map((ending) => (ending === '-' ? '' : ending))),
  ]),
);

export function hasEndings(language: string): boolean {
  return groupsOf.has(language);
}

/** Keys that two words share if they differ only by endings that alternate. */
export function endingKeys(word: string, language: string): string[] {
  return (groupsOf.get(language) ?? []).flatMap((endings, group) => {
    // The first group's endings are too common to trust after two letters; the others hold part of the stem.
    const minStem = group === 0 ? 3 : 2;
    return endings
      .filter((ending) => word.endsWith(ending) && word.length - ending.length >= minStem)
      .map((ending) => `${group}:${word.slice(0, word.length - ending.length)}`);
  });
}
