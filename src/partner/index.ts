export { rankWords } from './guessing/rank-words.js';
export { type Knowledge, readKnowledge } from './knowledge/knowledge.js';
export { knowsClue, strangeWords } from './meaning/familiarity.js';
export { type Memory, TableWords } from './meaning/table-words.js';
export { chooseMove, clueForWords, suggestClue } from './player.js';
export { partnerService } from './service.js';
