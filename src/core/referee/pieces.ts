import { visibleText } from './fold.js';

/** Spaces and list marks, except a comma inside a number. */
const WORD_BREAK = /[\s\u0085\u2800_;|、。،—]+|(?<!\d),|,(?!\d)/u;
/** Marks that join abbreviations (AC/DC, R&B, U.S.A.) but separate whole words. */
const JOINED_WORDS = /\p{L}{3}[/\\+&:=*~!?()<>]+\p{L}{3}|\p{L}{4}\.+\p{L}{4}|\p{L}{2}\.{2,}\p{L}{2}/u;
const SPELLING = /[\p{L}\p{N}\p{S}]/u;
const PIECE = /[\p{L}\p{M}\p{N}']+[#+]*|\p{Extended_Pictographic}+/gu;
const ELISION = /(?<![\p{L}'])(?:[cdjlmnst]|qu|un|all|dall|dell|nell|sull)'(?=\p{L})/giu;
const ELIDING = new Set(['fr', 'it', 'ca']);

export function hasSeveralWords(text: string): boolean {
  const visible = visibleText(text);
  return visible.split(WORD_BREAK).filter((word) => SPELLING.test(word)).length > 1 || JOINED_WORDS.test(visible);
}

/** The pieces that a word is written in, without elided articles: CHEF-D'ŒUVRE has CHEF and ŒUVRE. */
export function writtenPieces(text: string, language: string): string[] {
  const visible = visibleText(text);
  return (ELIDING.has(language) ? visible.replace(ELISION, '') : visible).match(PIECE) ?? [];
}
