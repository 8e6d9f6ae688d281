export * from './debrief.js';
export * from './record.js';
