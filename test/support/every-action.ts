import type { Action } from '../../src/core/table/index.js';
import { CLUE } from './players.js';

/** One well-formed action of each type. A test checks that no type is missing. */
export const EVERY_ACTION: Action[] = [
  { ...CLUE, intended: [1, 2], spoken: false, insist: true },
  { type: 'guess', card: 3, reason: { clue: 'zzyzx', link: 'road', confidence: 0.5 } },
  { type: 'stop' },
  { type: 'penalty' },
  { type: 'correct-clue', word: 'zzyzx', count: 3, insist: true },
  { type: 'nudge' },
  { type: 'star', of: 'game', clueTurn: 1, on: true },
  { type: 'forget-lessons' },
  { type: 'accept-device', device: 'device' },
  { type: 'write-clue', clueTurn: 1, word: 'zzyzx' },
  { type: 'new-game', abandon: true, mode: { kind: 'single' }, settings: { rules: { turns: 9, mistakes: 5 } } },
  { type: 'propose', mode: { kind: 'mission', city: 'Prague' }, settings: { list: null, fromList: 3 } },
  { type: 'decline' },
  { type: 'swap', card: 4 },
  { type: 'computer-opens' },
  { type: 'point', cards: [5, 6] },
  { type: 'rename', name: 'North' },
  { type: 'say', to: 'table', text: 'hello' },
  { type: 'quiet', on: true },
  { type: 'set-timer', seconds: 60 },
  { type: 'pause-timer', paused: true },
  { type: 'mark-city', city: 'Prague', won: true },
  { type: 'delete-list', name: 'Ours' },
  { type: 'move-seat', seat: 'seat', side: 'b' },
  { type: 'remove-seat', seat: 'seat' },
  { type: 'revoke-device', device: 'device' },
  { type: 'stop-watchers' },
  { type: 'subscribe', subscription: null },
];
