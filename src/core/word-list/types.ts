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

export type ListProblem =
  'too-big' | 'too-many-words' | 'spreadsheet' | 'document' | 'picture' | 'binary' | 'broken-json' | 'empty';

export interface Dropped {
  text: string;
  reason: DropReason;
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

export type ListReading =
  | { ok: true; words: string[]; title?: string; dropped: Dropped[]; questions: ListQuestion[]; language: string }
  | { ok: false; problem: ListProblem };

/** A question before its options have been tried. */
export interface Doubt {
  about: keyof ListChoices;
  chosen: string;
  /** `entries` is what an option gives, where that is known without reading the file again. */
  options: { value: string; label?: string; entries?: string[] }[];
}

/** What one stage of reading made of the text. Entries are clean, but may repeat or be too long. */
export interface Draft {
  entries: string[];
  title?: string;
  dropped: Dropped[];
  doubts: Doubt[];
}
