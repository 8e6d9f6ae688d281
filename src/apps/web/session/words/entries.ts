import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import { type DoubtReason, entryKey, type ReadList } from '../../../../core/word-list/index.js';
import type { ReplyOf } from '../../../../protocol/routes.js';

export type SavedList = ReplyOf<'GET /api/tables/:table/lists'>;

/** One word in the editor. */
export interface Entry {
  /** What an edit is filed under: the word as it was read or stored, and which of the two. */
  readonly id: string;
  readonly word: string;
  readonly hint: string;
  readonly doubt?: DoubtReason;
  /** The computer does not really know it. */
  readonly strange?: boolean;
  /** It stays on show, struck out, so that a slip can be seen and undone. */
  readonly removed?: boolean;
}

export type Edit = Pick<Entry, 'word' | 'hint' | 'removed'>;
export type Edits = readonly (readonly [id: string, edit: Edit])[];

/** A capital after the colon is a title ("Star Wars: A New Hope"), and a comma a list ("Pets: cat, dog"). */
const HINTED_LINE = new RegExp(`^([^:,\\n]+): +(\\p{Ll}[^:,\\n]{0,${TABLE_LIMITS.hintLength - 1}})$`, 'gmu');

/** Takes the hints out of lines such as "Biscuit: our dog". They are filed by the key of their word. */
export function splitHints(text: string): { words: string; hints: Map<string, string> } {
  const hints = new Map<string, string>();
  const words = text.replace(HINTED_LINE, (_, word: string, hint: string) => {
    hints.set(entryKey(word), hint.trim());
    return word;
  });
  return { words, hints };
}

/** The saved words and then the new ones, each as it has been edited, without repeats. */
export function entriesOf(
  saved: Pick<SavedList, 'words' | 'hints' | 'strange'> | undefined,
  read: Pick<ReadList, 'words' | 'doubtful'> | undefined,
  typedHints: ReadonlyMap<string, string>,
  edits: Edits,
): Entry[] {
  const edited = new Map(edits);
  const hints = new Map(saved?.hints?.map(({ word, text }) => [word, text]));
  const doubts = new Map(read?.doubtful.map(({ word, reason }) => [word, reason]));
  const strange = new Set(saved?.strange);
  const originals: Omit<Entry, 'hint'>[] = [
    ...(saved?.words ?? []).map((word) => ({ id: `saved ${word}`, word, strange: strange.has(word) })),
    ...(read?.words ?? []).map((word) => ({ id: `new ${word}`, word, doubt: doubts.get(word) })),
  ];
  const byKey = new Map<string, Entry>();
  for (const { id, word, ...original } of originals) {
    const hint = typedHints.get(entryKey(word)) ?? hints.get(word) ?? '';
    const entry: Entry = { id, ...(edited.get(id) ?? { ...original, word, hint }) };
    const earlier = byKey.get(entryKey(entry.word));
    if (!earlier || earlier.removed) byKey.set(entryKey(entry.word), entry);
  }
  return [...byKey.values()];
}
