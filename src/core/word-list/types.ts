/** Answers to a reading's questions: each is the `value` of one of its options. Other values are ignored. */
export interface ListChoices {
  encoding?: string;
  separator?: string;
  column?: string;
  header?: string;
}

export const SEPARATORS = ['line', 'comma', 'semicolon', 'tab', 'pipe', 'mixed', 'dash', 'gap', 'space'] as const;
/** `mixed` is commas, semicolons and tabs alike; `dash` is "word - note" or "word: note"; `gap` is two spaces or more. */
export type Separator = (typeof SEPARATORS)[number];

export type DropReason = 'repeat' | 'too-long' | 'header' | 'row-number' | 'other-column' | 'comment' | 'unreadable';

/**
 * Why a kept word looks wrong: it holds quotes or `code`, starts with a `marker`, reads like a `heading` or like
 * `several` entries, is `garbled` by a wrong encoding, or is a `stray` number, sign or script among the others.
 */
export type DoubtReason = 'code' | 'marker' | 'heading' | 'several' | 'garbled' | 'stray';

export type ListProblem =
  'too-big' | 'too-many-words' | 'spreadsheet' | 'document' | 'picture' | 'binary' | 'broken-json' | 'empty';

export interface Dropped {
  text: string;
  reason: DropReason;
}

export interface Doubtful {
  word: string;
  reason: DoubtReason;
}

export interface ListOption {
  /** An encoding's label; a `Separator`; `all`, `none` or column numbers from 1 (`2`, `1+3`); `yes` or `no` for the header. */
  value: string;
  /** Text from the file: a column's header, or the row that may be a header. */
  label?: string;
  /** How many words this option gives. */
  count: number;
  sample: string[];
}

export interface ListQuestion {
  about: keyof ListChoices;
  chosen: string;
  options: ListOption[];
}

export interface ReadList {
  ok: true;
  words: string[];
  title?: string;
  dropped: Dropped[];
  doubtful: Doubtful[];
  questions: ListQuestion[];
  /** What a non-Latin script plainly shows, else `und`. */
  language: string;
}

export type ListReading = ReadList | { ok: false; problem: ListProblem };

/** A question before its options have been tried. `entries` is what an option gives, where that is known already. */
export interface OpenQuestion {
  about: keyof ListChoices;
  chosen: string;
  options: { value: string; label?: string; entries?: string[] }[];
}

/** What every form of file is brought to: its filled cells in reading order. A plain list has one column. */
export interface Sheet {
  cells: { text: string; column: number }[];
  labels: (string | undefined)[];
  /** Whether a row describes one thing, as in an array of objects, so that one column is likelier than all. */
  ofRecords?: boolean;
  /** Whether a program wrote the cells, so that nothing in them is a bullet or a quote to remove. */
  isLiteral?: boolean;
  title?: string;
  dropped: Dropped[];
  questions: OpenQuestion[];
}
