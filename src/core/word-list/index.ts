export { doubtfulWords } from './doubtful.js';
export { writeCsv } from './download.js';
export { cleanEntry, entryKey, entryLength, MAX_LIST_BYTES, MAX_LIST_WORDS, MAX_WORD_LENGTH } from './entry.js';
export { readWordList } from './read.js';
export type * from './types.js';
