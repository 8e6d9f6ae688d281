import { contractedWord, withoutFigures } from './disguise.js';
import { baseLanguage } from './fold.js';
import { EMPTY_LEXICON, type Lexicon } from './lexicon.js';
import { type Reading, readerFor } from './reading.js';
import { objectionTo } from './relation.js';
import type { ClueCase, Objection, Verdict } from './verdict.js';

/** Vietnamese writes a space between the syllables of one word. */
const SPACES_INSIDE_WORDS = 'vi';

/** Refuses what is certainly illegal, warns where people might disagree, and lets the rest pass. */
export function judgeClue(clueCase: ClueCase, lexicon: Lexicon = EMPTY_LEXICON): Verdict {
  const language = baseLanguage(clueCase.language);
  const read = readerFor(language, lexicon);
  const clue = read(clueCase.clue);
  if (!clue.folded) return { verdict: 'refuse', reason: 'empty' };

  const [contracted, undisguised] = [contractedWord(clueCase.clue, language), withoutFigures(clueCase.clue)].map(
    (text) => (text === undefined ? undefined : read(text)),
  );
  let gravest = shapeObjection(clue, clueCase.allowNames ?? false);
  for (const text of clueCase.words) {
    const word = read(text);
    let objection =
      contracted && !contractedWord(text, language)
        ? objectionToContraction(clue, contracted, word)
        : anyObjection(clue, word);
    const hidden = undisguised && anyObjection(undisguised, word);
    if (gravity(hidden) > gravity(objection)) objection = hidden;
    if (objection && gravity(objection) > gravity(gravest)) gravest = { ...objection, word: text };
  }
  if (!gravest) return { verdict: 'ok' };
  return clueCase.warnOnly ? { ...gravest, verdict: 'warn' } : gravest;
}

function anyObjection(clue: Reading, word: Reading): Objection | undefined {
  return repeatInName(clue, word) ?? objectionTo(clue, word) ?? objectionToPieces(clue, word);
}

/** English has few contractions. An elision can be made up, and nothing tells l'aide (LAIDE) from l'ampe (LAMPE). */
function objectionToContraction(clue: Reading, said: Reading, word: Reading): Objection | undefined {
  const mayBeMadeUp = clue.bare === word.bare && clue.bare.endsWith(said.bare);
  return anyObjection(said, word) ?? (mayBeMadeUp ? { verdict: 'warn', reason: 'look-alike' } : undefined);
}

function shapeObjection(clue: Reading, allowNames: boolean): Objection | undefined {
  if (allowNames) return undefined;
  if (clue.isSeveralWords) {
    return { verdict: clue.language === SPACES_INSIDE_WORDS ? 'warn' : 'refuse', reason: 'several-words' };
  }
  // A hyphen can be a real word's (X-RAY, YO-YO) or smuggle in a second word (GRAND-STAIRCASE).
  const joinsWords = clue.pieces.filter((piece) => piece.folded.length > 3).length > 1;
  const isUnheardOf = clue.language === 'en' && !clue.isListed;
  return joinsWords && isUnheardOf ? { verdict: 'warn', reason: 'several-words' } : undefined;
}

/** SNOW-WHITE beside SNOWMAN holds a part of it. Small words such as OF are left out. */
function objectionToPieces(clue: Reading, word: Reading): Objection | undefined {
  for (const piece of clue.pieces) {
    const objection = piece.folded.length > 3 ? objectionTo(piece, word) : undefined;
    if (objection) return { verdict: 'warn', reason: objection.reason === 'part' ? 'part' : 'compound' };
  }
  return undefined;
}

/** A name of several words may not simply say a visible word. */
function repeatInName(clue: Reading, word: Reading): Objection | undefined {
  if (!clue.isSeveralWords || clue.language === SPACES_INSIDE_WORDS) return undefined;
  const repeats = clue.pieces.some((piece) => piece.spelt === word.spelt);
  return repeats ? { verdict: 'refuse', reason: 'compound' } : undefined;
}

/** A refusal outranks a warning, and the word itself outranks the other reasons. */
function gravity(objection: Objection | undefined): number {
  if (!objection) return 0;
  if (objection.verdict === 'warn') return objection.reason === 'several-words' ? 1 : 2;
  return objection.reason === 'same-word' ? 4 : 3;
}
