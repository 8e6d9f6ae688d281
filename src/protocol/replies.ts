import type { InputOf, ReplyOf } from './routes.js';

export type { Suggestion } from '../core/table/index.js';

export type NewTable = InputOf<'POST /api/tables'>;
export type Created = ReplyOf<'POST /api/tables'>;
export type Joined = ReplyOf<'POST /api/join'>;
export type Seated = Pick<Joined, 'table' | 'token'>;
export type TableListing = ReplyOf<'GET /api/tables'>['tables'][number];
export type HistoryPage = ReplyOf<'GET /api/tables/:table/games'>;
export type ServerInfo = ReplyOf<'GET /api/server'>;
