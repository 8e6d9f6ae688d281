import { visibleText } from './fold.js';

const NO_LETTERS_AT_EDGES =
  /^[^\p{L}\p{Extended_Pictographic}]+|(?<=[\p{L}\p{M}])[^\p{L}\p{M}\p{Extended_Pictographic}]+$/gu;
const FIGURES = /[\p{N}\p{Sm}\p{Sc}#]/gu;
const ENGLISH_CONTRACTION =
  /^(i|you|he|she|it|we|they|who|that|there|what|let)'(?:ll|d|ve|re|m|s)$|^(do|does|did|is|are|was|has|have|had|would|could|should|can(?='t)|won(?='t))n?'t$/i;
const ELISION = /^(?:[cdjlmnst]|qu|un|all|dall|dell|nell|sull)'(?=[aeiouhyàâéèêîôœ]\p{L})/iu;
const ELIDING = new Set(['fr', 'it', 'ca']);

/** MELON for melon2, $melon and me1lon. Nothing if there is no such word: C# is not C, and H2O is not HO. */
export function withoutFigures(text: string): string | undefined {
  const visible = visibleText(text);
  if (visible.search(FIGURES) < 0) return undefined;
  const trimmed = visible.replace(NO_LETTERS_AT_EDGES, '');
  const letters = trimmed.replace(FIGURES, '');
  const word = letters.length > 3 ? letters : trimmed;
  return word.length > 1 || /\p{sc=Han}/u.test(word) ? word : undefined;
}

/** The word that a contraction says: SHE for she'll, AGO for l'ago. Its letters are not those of SHELL or LAGO. */
export function contractedWord(text: string, language: string): string | undefined {
  if (!/['´’‘ʼ`]/.test(text)) return undefined;
  const visible = visibleText(text).trim();
  if (ELIDING.has(language)) return ELISION.test(visible) ? visible.replace(ELISION, '') : undefined;
  const [, pronoun, verb] = (language === 'en' || language === 'und' ? ENGLISH_CONTRACTION.exec(visible) : null) ?? [];
  return pronoun ?? verb?.replace(/^won$/i, 'will');
}
