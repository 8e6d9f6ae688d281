import { analyseEnglish } from './english.js';
import { foldWord, stripAccents, visibleText } from './fold.js';
import { EMPTY_LEXICON, type Lexicon } from './lexicon.js';
import type { Morphology } from './morphology.js';
import { hasSeveralWords, writtenPieces } from './pieces.js';
import { inOneScript, isUnspaced, languageOfScript } from './scripts.js';
import { analyseByStem, spellingForEndings } from './stemmed.js';

/** All that the referee needs to know about one clue or board word. */
export interface Reading extends Morphology {
  /** The language asked for, and the one whose rules apply; they differ only for 'und'. */
  tableLanguage: string;
  language: string;
  folded: string;
  /** Folded, but keeping the accents of English and a mark for ß. */
  spelt: string;
  /** Folded, without any accent. */
  bare: string;
  /** Its lemmas as `possibleLemmas` spells them. */
  headwords: string[];
  unrelated: readonly string[];
  hasAccentPair: boolean;
  isHomograph: boolean;
  isListed: boolean;
  isUnspaced: boolean;
  isSeveralWords: boolean;
  /** The pieces it is written in, if there are several. */
  pieces: Reading[];
}

/** No word is longer, and the work of splitting one grows with the square of its length. */
const MAX_ANALYSED = 80;
const MAX_REMEMBERED = 8192;
const POSSESSIVE = /(?<=[\p{L}\p{N}])'(?:s|ll|d|ve|re)[^\p{L}\p{N}]*$/iu;
const TURKISH_CASE = /(?<=\p{L})'\p{L}+$/u;
const remembered = new WeakMap<Lexicon, Map<string, Reading>>();

/** A function that reads words. It remembers them, since the same board is judged again and again. */
export function readerFor(language: string, lexicon: Lexicon): (text: string) => Reading {
  const readings = remembered.get(lexicon) ?? new Map<string, Reading>();
  remembered.set(lexicon, readings);
  return (text) => {
    const known = readings.get(text);
    if (known?.tableLanguage === language) return known;
    const reading = read(text, language, lexicon);
    if (readings.size >= MAX_REMEMBERED) readings.clear();
    if (text.length <= MAX_ANALYSED) readings.set(text, reading);
    return reading;
  };
}

function read(typed: string, language: string, lexicon: Lexicon): Reading {
  const text = inOneScript(visibleText(typed));
  const whole = readWord(text, language, lexicon);
  if (text.length > MAX_ANALYSED) return whole;
  const written = writtenPieces(text, language);
  if (written[0] === text) return whole;

  const pieces = written.map((piece) => readWord(piece, language, lexicon));
  // L'EAU has one piece, and is a form of it.
  if (pieces.length <= 1) return { ...whole, lemmas: [...whole.lemmas, ...(pieces[0]?.lemmas ?? [])].filter(isFirst) };

  const neighbours = pieces.slice(1).map((piece, index) => `${pieces[index]?.folded}${piece.folded}`);
  return {
    ...whole,
    pieces,
    parts: [...pieces.map((piece) => piece.folded), ...neighbours],
    possibleParts: pieces.flatMap((piece) => [
      ...piece.lemmas,
      ...piece.possibleLemmas,
      ...piece.stems,
      ...piece.roots,
      ...piece.possibleParts,
    ]),
  };
}

function readWord(text: string, tableLanguage: string, tableLexicon: Lexicon): Reading {
  const language = tableLanguage === 'und' ? languageOfScript(text) : tableLanguage;
  const lexicon = language === tableLanguage ? tableLexicon : { ...EMPTY_LEXICON, newStemmer: tableLexicon.newStemmer };
  const folded = foldWord(text, language);
  const bare = stripAccents(folded);
  const morphology = analyse(foldWord(withoutClitic(text, language), language), language, lexicon);
  return {
    // No spread: readings of one shape are compared several times faster.
    lemmas: [folded, ...morphology.lemmas].filter(isFirst),
    possibleLemmas: morphology.possibleLemmas,
    stems: morphology.stems,
    roots: morphology.roots,
    parts: morphology.parts,
    possibleParts: morphology.possibleParts,
    tableLanguage,
    language,
    folded,
    spelt: (language === 'en' ? foldWord(text, 'und') : folded) + (/[ßẞ]/.test(text) ? 'ß' : ''),
    bare,
    headwords: morphology.lemmas.map((lemma) => spellingForEndings(lemma, language)),
    unrelated: morphology.lemmas.flatMap((lemma) => lexicon.unrelated.get(lemma) ?? []),
    hasAccentPair: lexicon.accentPairs.has(bare),
    isHomograph: lexicon.homographs.has(folded),
    isListed: morphology.lemmas.some((lemma) => lexicon.words.has(lemma)),
    isUnspaced: isUnspaced(folded),
    isSeveralWords: hasSeveralWords(text),
    pieces: [],
  };
}

function analyse(word: string, language: string, lexicon: Lexicon): Morphology {
  if (word.length > MAX_ANALYSED)
    return { lemmas: [], possibleLemmas: [], stems: [], roots: [], parts: [], possibleParts: [] };
  const isEnglish = language === 'en' || (language === 'und' && !isUnspaced(word));
  return isEnglish ? analyseEnglish(word, lexicon) : analyseByStem(word, language, lexicon);
}

/** KING'S, Dutch AUTO'S and Turkish İZMİR'DE without what follows the apostrophe. */
function withoutClitic(text: string, language: string): string {
  return text.replace(language === 'tr' ? TURKISH_CASE : POSSESSIVE, '');
}

function isFirst(word: string, index: number, words: string[]): boolean {
  return words.indexOf(word) === index;
}
