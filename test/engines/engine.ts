import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The little that the tour needs of a browser. */
export interface Engine {
  visit(address: string): Promise<unknown>;
  /** Gives the value of an expression in the page, and waits for it if it is a promise. */
  evaluate(expression: string): Promise<ReturnType<typeof JSON.parse>>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
}

export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
