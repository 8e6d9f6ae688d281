const wholeLabel = (alternatives: string): RegExp => new RegExp(`^(?:${alternatives})$`, 'u');

const WORDS = wholeLabel(
  '(?:(?:my|our|the|custom|english|code|key|card) ?)?words?(?: ?(?:list|text))?|codenames?|list of words|' +
    'wort|wörter|worte|wortliste|begriffe?|palabras?|mots?|parol[ae]|palavras?|woord|woorden|woordenlijst|' +
    'słow[oa]|wyrazy?|hasł[oa]|слов[оа]|список слов|kelime|kelimeler|sözcük|slov[oa]|' +
    '単語|言葉|ワード|单词|词语|單詞|단어|מילה|מילים|كلمة|الكلمة|کلمه|واژه|λέξη|λέξεις',
);
/** Likely to head the words, but fair entries themselves. */
const ENTRIES = wholeLabel('names?|terms?|text|entry|entries|items?|cards?|values?|nouns?|phrases?|label|title|list');
const LANGUAGES = wholeLabel(
  'english|german|deutsch|englisch|spanish|español|french|français|italian|italiano|portuguese|português|dutch|' +
    'nederlands|polish|polski|russian|русский|japanese|chinese|en|de|es|fr|it|pt|nl|pl|ru|ja|zh',
);
const DETAILS = wholeLabel(
  '|#|№|id|uuid|no|nr|n|num|number|nummer|numero|número|numéro|номер|index|row|rank|count|frequency|score|points|' +
    'categor(?:y|ies|ía|ia)|catégorie|kategori[ea]|categorie|категория|type|kind|group|theme|topic|tags?|pack|set|' +
    'level|difficulty|notes?|comments?|description|definition|meaning|translation|hints?|clues?|examples?|' +
    'language|lang|source|authors?|added by|date|version|url|image|length|pos|part of speech|taboo|forbidden|' +
    'beschreibung|bedeutung|übersetzung|notiz|перевод|описание|traducción|traduction',
);
const PLACEHOLDER = wholeLabel('col|column|spalte|colonne|columna|field|unnamed');

export type LabelKind = 'words' | 'entries' | 'language' | 'detail' | 'placeholder';

/** What a column's header or a JSON key says of the values under it. */
export function labelKind(label: string): LabelKind | undefined {
  if (label.length > 30 || /^\d+$/.test(label)) return undefined;
  const name = label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)/, '')
    .replace(/[\d_\-.:* ]+/g, ' ')
    .trim();
  if (WORDS.test(name)) return 'words';
  if (ENTRIES.test(name)) return 'entries';
  if (LANGUAGES.test(name)) return 'language';
  if (PLACEHOLDER.test(name)) return 'placeholder';
  return DETAILS.test(name) || /^(?:word|row) (?:id|no|number|count)$/.test(name) ? 'detail' : undefined;
}
