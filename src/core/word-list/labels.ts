/** What a column's header or a key says of the values under it. `entries` are likely headers, but fair words too. */
export type LabelKind = 'language' | 'detail' | 'words' | 'entries';

const LABELS: Record<LabelKind, string> = {
  language: `english german deutsch englisch spanish español french français italian italiano portuguese português dutch
    nederlands polish polski russian русский japanese chinese en de es fr it pt nl pl ru ja zh cs da sv fi hu tr uk ko`,
  detail: `# № id uuid no nr n num number nummer n[uú]m[eé]ro номер index row rank count freq(uency)? score points
    categor(y|ies|[ií]a|ie) catégorie kategori[ea] категория type kind group theme topic tags? pack set level difficulty
    notes? remarks? comments? description definition meaning translation hints? clues? examples? language lang source
    authors? added.by date version url image colou?r length pos part.of.speech taboo forbidden beschreibung bedeutung
    übersetzung notiz перевод описание traducción traduction`,
  words: `((my|our|the|custom|english|code|key|card).?)?words?(.?(list|text|bank))? codenames? wort wörter worte wortliste
    begriffe? palabras? mots? parol[ae] palavras? woord(en)? słow[oa] wyrazy? hasł[oa] слов[оа] kelime(ler)? sözcük
    slov[oa] ord sanat? szó szavak 単語 言葉 ワード 单词 词语 單詞 단어 מילה מילים كلمة الكلمة کلمه واژه λέξη λέξεις`,
  entries: `names? terms? text entry entries items? cards? values? nouns? phrases? label title list front back
    col(umn|onne|umna)? spalte field unnamed`,
};
const PATTERNS = Object.entries(LABELS).map(
  ([kind, names]) => [kind as LabelKind, new RegExp(`^(?:${names.split(/\s+/).join('|')})$`, 'u')] as const,
);
const IDENTIFIER_BREAK = /_|(?<=\p{Ll})(?=\p{Lu})|(?<=^[a-z]{2})-(?=[A-Z]{2}$)/u;
const TITLE = /word ?list|\bwords\b|codenames|wortliste|wörter|palabras|\bmots\b|parole|woorden|слова|\blist[ae] /i;

/** A name such as `word_id` or `easyWords` goes by the most telling of its parts. */
export function labelKind(label = ''): LabelKind | undefined {
  if (label.length > 40) return undefined;
  const parts = label.normalize('NFKC').split(IDENTIFIER_BREAK);
  const names = parts.map((part) =>
    part
      .replace(/\(.*\)|[\d\-.:* ]+/g, ' ')
      .trim()
      .toLowerCase(),
  );
  if (/^word (?:id|no|number|count)/.test(names[0] ?? '')) return 'detail';
  return PATTERNS.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0];
}

/** "Our party words" or "party_words_en". */
export function isTitle(text: string): boolean {
  return /[ _]/.test(text) && TITLE.test(text.replaceAll('_', ' '));
}
