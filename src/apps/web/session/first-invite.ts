import type { Signal } from '@preact/signals';
import { remembered } from '../platform/remembered.js';

/** The invite that is on show while a table has one player. The server keeps only its hash, so the page keeps it. */
export function firstInvite(table: string): Signal<string> {
  return remembered(`invite ${table}`, '');
}
