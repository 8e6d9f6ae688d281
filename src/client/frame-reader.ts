import type { TableView } from '../core/table/index.js';
import type { ServerFrame } from '../protocol/frames.js';
import { patched } from '../protocol/patch.js';

/** `gap` stands for a patch that does not follow on from what has come. */
export type ReadFrame = Exclude<ServerFrame, { type: 'patch' }> | { readonly type: 'gap' };

/** Reads one socket's frames, and turns each patch into the whole view. */
export function frameReader(): (text: string) => ReadFrame {
  let view: TableView | undefined;
  let patches = 0;
  return (text) => {
    const frame: ServerFrame = JSON.parse(text);
    if (frame.type === 'view') [view, patches] = [frame.view, 0];
    if (frame.type !== 'patch') return frame;
    if (!view || frame.n !== ++patches) return { type: 'gap' };
    view = patched(view, frame.patch) as TableView;
    return { type: 'view', view, ack: frame.ack };
  };
}
