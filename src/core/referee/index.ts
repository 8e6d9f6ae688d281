export { foldWord } from './fold.js';
export { judgeClue } from './judge.js';
export { type Lexicon, parseLexicon } from './lexicon.js';
export { type ClueCase, type ClueFault, describeVerdict, type Verdict } from './verdict.js';
