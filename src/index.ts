export * from './client/index.js';
export { CITIES, type City } from './core/campaign/index.js';
export * from './core/engine/index.js';
export { type GameRecord, type Mode, type RecordedMove, type Replay, recordOf, replay } from './core/replay/index.js';
export type {
  Action,
  Command,
  PlayerView,
  RefusalCode,
  TableDetails,
  TableView,
  WatcherView,
} from './core/table/index.js';
export type * from './protocol/frames.js';
export type * from './protocol/replies.js';
