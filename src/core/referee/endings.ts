/** How the words of one language change. It covers what Snowball leaves: changed stems, diminutives, other languages. */
export interface Inflection {
  /** "A B > C D": a headword that ends in A or B has forms that end in C or D instead. A dash is no ending. */
  endings: string[];
  /** Changes that inflection makes away from the ending, each as the replacement that undoes it. */
  changes?: [RegExp, string][];
  /** Whether accents come and go between forms. The endings are then written without them. */
  accentsShift?: boolean;
}

const UNDOUBLE: [RegExp, string] = [/([^aeiouyæøåäö])\1(e?)$/, '$1$2'];
/** CYKLER from CYKEL, NØKLER from NØKKEL. */
const DROPPED_E: [RegExp, string][] = [
  [/([^aeiouyæøåäö])([lnr])$/, '$1e$2'],
  [/([^aeiouyæøåäö])([lnr])$/, '$1$1e$2'],
];
const DANISH_NOUNS = '- > en et e er ene erne s ens ets';
const NORWEGIAN: Inflection = {
  endings: [`${DANISH_NOUNS} a ar ane`, 'e > en et a er ene es ar ane te t de'],
  changes: [UNDOUBLE, ...DROPPED_E],
};

export const INFLECTIONS: Readonly<Record<string, Inflection>> = {
  cs: {
    endings: [
      '- > a u e ě i y ů em ům ech ích ovi ové ek ík ka ový ní',
      'a > - y u e ě ou ám ách ami ka ička ový',
      'o > - a u e ě em ům ech y ko ový',
      'e ě > - i í em ěm ím ích emi ěmi',
      'ek > ku ka ky kem ků ci ček',
      'ec > ce ci cem ců',
      'ka > ce ek čka',
      'ha > ze',
      'ra > ře',
      'ý > á é í ou ého ým ých',
      'at it et ět > á ám í ím al il el ěl ala ila ají ání ení',
    ],
    changes: [
      [/o(?=[^aeiouy]+$)/, 'ů'],
      [/([^aeiouy])([lnrvb])$/, '$1e$2'],
    ],
  },
  da: { endings: [DANISH_NOUNS, 'e > en et er erne es ede te t'], changes: [UNDOUBLE, ...DROPPED_E] },
  de: {
    endings: [
      '- > e en er ern es s se sen ses in innen chen lein ig lich',
      'e > en es chen lein ig in',
      'el er > eln ern',
      'en > e t st te ten et end ung chen',
      'um a us > en',
    ],
    changes: [
      [/ä(?=[^äöü]*$)/, 'a'],
      [/ö(?=[^äöü]*$)/, 'o'],
      [/ü(?=[^äöü]*$)/, 'u'],
      [/^ge(.{3,}en)$/, '$1'],
    ],
  },
  el: {
    endings: [
      'οσ > ο ου οι ουσ ων ε η ακι ακοσ',
      'α η > ασ ησ εσ ων εισ ουλα ιτσα ακι',
      'ασ ησ > α η εσ ων αδεσ ηδεσ ακι',
      'ο > ου α ων ακι',
      'ι > ιου ια ιων ακι',
      'μα > ματα ματοσ ματων',
      'ω > εισ ει ουμε ετε ουν',
    ],
    accentsShift: true,
  },
  es: {
    endings: [
      '- > s es a as ito ita itos itas cito cita illo illa ero era',
      'o > a as ito ita itos illo ero era',
      'a e > ito ita itas illa ero era',
      'z > ces cita cito',
      'co ca > quito quita',
    ],
    accentsShift: true,
  },
  fi: {
    endings: [
      '- > n t a ä ta tä na nä ssa ssä sta stä lla llä lta ltä lle ksi ja jen ni si',
      'i > en et ea eä ta tä ia iä een ien essa essä esta estä ella ellä elle eja ejä eissa eissä',
      'a ä > ia iä ien oja oissa issa issä aan ään',
      'e > een eet etta että eessa eessä eita eitä',
      'si > den det ttä tta dessä dessa teen',
      'nen > sen set sta stä sia siä sten',
      's > ksen kset ksia ksiä',
      'as äs > aan aat ään äät aita äitä',
    ],
    // Consonant gradation: KUKAT from KUKKA, PÖYDÄN from PÖYTÄ, KENGÄT from KENKÄ.
    changes: [
      [/([kpt])(?=[aeiouyäö]$)/, '$1$1'],
      [/([kpt])\1(?=(?:e|[aä]s)$)/, '$1'],
      [/(?:d|(?<=l)l|(?<=n)n|(?<=r)r)(?=[aeiouyäö]$)/, 't'],
      [/(?:v|(?<=m)m)(?=[aeiouyäö]$)/, 'p'],
      [/ng(?=[aeiouyäö]$)/, 'nk'],
    ],
  },
  fr: {
    endings: [
      '- > s x e es ne nes te tes le les ette ier',
      'e > ette ier',
      'er > e es ons ez ent ais ait ant ee ere',
      'ir re > ons ez ent ais ait ant is it u',
      'al ail > aux ale',
      'eau > elle',
      'eur > euse rice',
      'f > ve',
    ],
    accentsShift: true,
  },
  he: { endings: ['- ה ת > ימ ות ה ת י ו יימ'], changes: [[/^[הו]/, '']] },
  hu: {
    endings: [
      '- > k ok ek ök ak t ot et öt at kat ket okat eket ban ben ba be ból ből nak nek val vel ra re ról ről on en ön hoz hez höz nál nél tól től ja je om em am os es ös as cska cske',
    ],
    // ALMÁK from ALMA, KEZEK from KÉZ, MAJMOK from MAJOM.
    changes: [
      [/á$/, 'a'],
      [/é$/, 'e'],
      [/a(?=[^aeiouáéóöőúüű]+$)/, 'á'],
      [/e(?=[^aeiouáéóöőúüű]+$)/, 'é'],
      [/([^aeiouáéóöőúüű])([glmr]|ny)$/, '$1o$2'],
      [/([^aeiouáéóöőúüű])([glmr]|ny)$/, '$1e$2'],
      [/([^aeiouáéóöőúüű])([glmr]|ny)$/, '$1ö$2'],
    ],
  },
  it: {
    endings: [
      'o > a e i ino ina ini etto etta one',
      'a > e i ina ino ini etta one',
      'e > i ino ina ini etto etta one',
      'co ca > chi che',
      'go ga > ghi ghe',
      'io > i',
      'cia > ce',
      'gia > ge',
    ],
    accentsShift: true,
  },
  nb: NORWEGIAN,
  nl: {
    endings: ['- > e en s eren je jes tje tjes pje etje er', 'e > en', 'en > t te ten de den d', 'heid > heden'],
    // BALLEN from BAL, BOTEN from BOOT, KAZEN from KAAS.
    changes: [
      UNDOUBLE,
      [/z$/, 's'],
      [/v$/, 'f'],
      [/(?<![aeiou])([aeou])([^aeiouw])$/, '$1$1$2'],
      [/^ge(.{3,}en)$/, '$1'],
    ],
    accentsShift: true,
  },
  nn: NORWEGIAN,
  no: NORWEGIAN,
  pl: {
    endings: [
      '- > a e i u y em om ow ie ia iu iem ami ach owi owie owy ek ka ki ik ny na',
      'a > - e i o y om ie ami ach owy ka ki ny na ne',
      'o e > - a u em om ie iem ami ach owy ko ny na ne',
      'ek > ka ki ku kiem kow kami eczek',
      'ka ko > ek ce eczka eczko',
      'iec ec > ca ce cy cu cem cow',
      'ien > nia nie niu ni',
      't ta to > cie ci',
      'd da do > dzie dzi',
      'r ra ro > rze rzy',
      'g ga > dze dzy',
      'cha > sze',
      'ac ic yc ec > am asz a amy aja al ala e esz isz ysz ie anie',
    ],
    accentsShift: true,
  },
  pt: {
    endings: [
      '- > s es a as inho inha zinho zinha eiro',
      'o > a as inho inha eiro',
      'a e > inho inha eiro',
      'ao > oes aes aos oa',
      'l > is',
      'il > is eis',
      'm > ns',
    ],
    accentsShift: true,
  },
  ru: {
    endings: [
      '- > а е ы и у ом ем ов ев ам ах ами ья ик ок ек ка ки енок ята ныи ная ное ные',
      'а я > - ы и у ю е ои еи ам ям ах ях ами ями ка ки ныи ная ное ные',
      'о е > - а я у ю е ом ем ам ям ах ях ами ями ья ко ныи ная ное ные',
      'ь и > я и ю е ем еи ев ям ях ями ью ья ик ек ка ки ныи ная ное ные',
      'ок ек > ка ки ку ке ком ков',
      'ка ко > ок ек',
      'ец > ца цы цу це цом цев цов',
      'ень > ня ни ню не нем неи',
      'ел ол > ла лы лу ле лом лов',
      'ер > ра ры ру ре ром',
      'он ен > на ны ну не',
    ],
    accentsShift: true,
  },
  sv: {
    endings: ['- > en et ar er or arna erna na s ens ets', 'a e o > an en et on or orna ar arna er na ade at de'],
    changes: [UNDOUBLE, ...DROPPED_E],
  },
  tr: {
    endings: [
      '- > lar ler ları leri ı i u ü a e yı yi yu yü ya ye da de ta te dan den tan ten ın in un ün nın nin nun nün sı si su sü ım im um üm lı li lu lü cı ci cu cü çı çi çu çü lık lik luk lük',
    ],
    changes: [
      [/ğ$/, 'k'],
      [/b$/, 'p'],
      [/c$/, 'ç'],
      [/d$/, 't'],
    ],
  },
  uk: {
    endings: [
      '- > а у і и ом ем ів ові ам ах ами ик ок ний',
      'а я > - и і у ю ою ею ам ям ах ях ами ями ка очка ний',
      'о е > - а я у ю і ом ем ам ах ами ко ний',
      'ь й > я і ї ю ем ів ей ям ях ями ик ний',
      'ок > ка ки ку ком ків ці',
      'ка > ці ок очка',
      'га > зі',
      'ець > ця ці цем ців',
      'ень > ня ні нем нів',
      'ти > ю єш є ємо ють в ла ли ння',
    ],
    // КОТА from КІТ, ВУЗЛИ from ВУЗОЛ.
    changes: [
      [/[ое](?=[^аеиіоуяює]+$)/, 'і'],
      [/([^аеиіоуяює])([лр])$/, '$1о$2'],
      [/([^аеиіоуяює])([лр])$/, '$1е$2'],
    ],
  },
};
