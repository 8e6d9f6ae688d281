export * from './debrief.js';
export * from './record.js';
export * from './rulebooks.js';
