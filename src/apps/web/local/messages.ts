import type { TransportRequest } from '../../../client/index.js';

/** On one device, `player` stands in for the browser's cookie and tells the two seats apart. */
export type ToWorker = { readonly id: number } & (
  | { readonly type: 'start'; readonly knowledge: string }
  | { readonly type: 'request'; readonly player: string; readonly request: TransportRequest }
  | { readonly type: 'connect'; readonly player: string; readonly table: string }
  | { readonly type: 'frame'; readonly text: string }
  | { readonly type: 'close' }
);

export type FromWorker = { readonly id: number } & (
  | { readonly type: 'answer'; readonly status: number; readonly body: unknown }
  | { readonly type: 'frame'; readonly text: string }
  | { readonly type: 'close' }
);
