export { rankWords } from './guessing/guess.js';
export { type Knowledge, readKnowledge } from './knowledge/knowledge.js';
export { knowsClue, unknownWords } from './meaning/typed-text.js';
export { chooseMove, clueForWords, suggestClue } from './player.js';
export { partnerService } from './service.js';
