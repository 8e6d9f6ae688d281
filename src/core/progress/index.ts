export * from './daily.js';
export * from './progress.js';
export * from './summary.js';
