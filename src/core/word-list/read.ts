import { decode, ENCODINGS, likelyEncodings } from './encoding.js';
import { entryKey, isTooLong, MAX_LIST_BYTES, MAX_LIST_WORDS } from './entry.js';
import { looksBinary, nonTextKind } from './file-kind.js';
import { guessLanguage } from './language.js';
import { plainText, readText } from './text.js';
import type { Doubt, Draft, Dropped, ListChoices, ListProblem, ListQuestion, ListReading } from './types.js';

const SAMPLE_SIZE = 5;
const MAX_TITLE_LENGTH = 80;

interface Attempt extends Draft {
  words: string[];
}

/** Reads a list however it was saved. Where that is in doubt it gives the best reading, and a question. */
export function readWordList(input: Uint8Array | string, choices: ListChoices = {}): ListReading {
  const refusal = typeof input === 'string' ? undefined : nonTextKind(input);
  if (refusal) return { ok: false, problem: refusal };
  if (isTooBig(input)) return { ok: false, problem: 'too-big' };

  const encodings = typeof input === 'string' ? [] : likelyEncodings(input);
  const attempt = attemptReading(input, encodings, choices);
  if (typeof attempt === 'string') return { ok: false, problem: attempt };
  if (attempt.words.length > MAX_LIST_WORDS) return { ok: false, problem: 'too-many-words' };

  const wordsWith = (answer: ListChoices): string[] => {
    const other = attemptReading(input, encodings, { ...choices, ...answer });
    return typeof other === 'string' ? [] : other.words;
  };
  const questions = attempt.doubts
    .map((doubt) => questionFor(doubt, attempt.words, wordsWith))
    .filter(({ options }) => options.length > 1);
  const { words, dropped } = attempt;
  // With no words, what was dropped is still worth showing: it says why.
  if (words.length === 0 && dropped.length === 0) return { ok: false, problem: 'empty' };
  const title = attempt.title && [...attempt.title].slice(0, MAX_TITLE_LENGTH).join('');
  return { ok: true, words, ...(title && { title }), dropped, questions, language: guessLanguage(words) };
}

function isTooBig(input: Uint8Array | string): boolean {
  if (input.length > MAX_LIST_BYTES) return true;
  if (typeof input !== 'string') return false;
  let utf8Bytes = 0;
  for (const character of input) {
    utf8Bytes += character.length > 1 ? 4 : character < '\x80' ? 1 : character < '\u0800' ? 2 : 3;
  }
  return utf8Bytes > MAX_LIST_BYTES;
}

function attemptReading(input: Uint8Array | string, encodings: string[], choices: ListChoices): Attempt | ListProblem {
  const encoding = ENCODINGS.find((known) => known === choices.encoding) ?? encodings[0] ?? 'utf-8';
  const text = plainText(typeof input === 'string' ? input : decode(input, encoding));
  if (looksBinary(text)) return 'binary';
  const draft = readText(text, choices);
  if (!draft) return 'broken-json';

  const { words, dropped } = distinctWords(draft.entries);
  const options = typeof input === 'string' ? [] : [...new Set([...encodings, encoding])].map((value) => ({ value }));
  const doubts: Doubt[] = [{ about: 'encoding', chosen: encoding, options }, ...draft.doubts];
  return { ...draft, words, dropped: [...draft.dropped, ...dropped], doubts };
}

function distinctWords(entries: string[]): { words: string[]; dropped: Dropped[] } {
  const keys = new Set<string>();
  const dropped: Dropped[] = [];
  const kept = new Set<string>();
  for (const text of entries) {
    if (kept.has(text)) dropped.push({ text, reason: 'repeat' });
    else if (text.includes('\ufffd')) dropped.push({ text, reason: 'unreadable' });
    else if (isTooLong(text)) dropped.push({ text, reason: 'too-long' });
    else {
      const key = entryKey(text);
      if (keys.has(key)) dropped.push({ text, reason: 'repeat' });
      else kept.add(text);
      keys.add(key);
    }
  }
  return { words: [...kept], dropped };
}

/** Tries each option, and keeps those that give a usable list of their own. */
function questionFor(doubt: Doubt, chosenWords: string[], wordsWith: (answer: ListChoices) => string[]): ListQuestion {
  const { about, chosen } = doubt;
  const seen = new Set([chosenWords.join('\n')]);
  const options = doubt.options.flatMap(({ entries, ...option }) => {
    const known = option.value === chosen ? chosenWords : entries && distinctWords(entries).words;
    const words = known ?? wordsWith({ [about]: option.value });
    const outcome = words.join('\n');
    if (option.value !== chosen && (words.length === 0 || words.length > MAX_LIST_WORDS || seen.has(outcome)))
      return [];
    seen.add(outcome);
    // Encodings differ only beyond ASCII, so those are the words to judge them by.
    const telling = about === 'encoding' ? words.filter((word) => /\P{ASCII}/u.test(word)) : [];
    return [{ ...option, count: words.length, sample: (telling.length > 0 ? telling : words).slice(0, SAMPLE_SIZE) }];
  });
  return { about, chosen, options };
}
