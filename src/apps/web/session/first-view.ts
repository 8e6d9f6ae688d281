import type { TableView } from '../../../core/table/index.js';

let kept: TableView | undefined;

/** The view that came with a new seat. Drawing it at once saves a round trip. */
export function keepFirstView(view: TableView | undefined): void {
  kept = view;
}

export function takeFirstView(table: string): TableView | undefined {
  const view = kept?.table === table ? kept : undefined;
  kept = undefined;
  return view;
}
