export * from './campaign.js';
export * from './cities.js';
