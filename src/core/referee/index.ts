export { foldWord } from './fold.js';
export { judgeClue } from './judge.js';
export { EMPTY_LEXICON, type Lexicon, parseLexicon } from './lexicon.js';
export { usesStemmer } from './stemmed.js';
export { type ClueCase, type ClueFault, describeVerdict, type Verdict } from './verdict.js';
