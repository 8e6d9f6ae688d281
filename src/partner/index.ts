export { rankWords } from './guess.js';
export { KNOWLEDGE_FILES, type Knowledge, readKnowledge } from './knowledge.js';
export { chooseMove, clueForWords, suggestClue } from './player.js';
export { knowsClue, unknownWords } from './reading.js';
