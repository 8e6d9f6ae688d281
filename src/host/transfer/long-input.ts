import type * as z from 'zod';
import { wordListFields } from '../../core/table/fields.js';
import { isRefusal, type Refusal, type WordList } from '../../core/table/index.js';
import { type Reading, readBytes, readValue } from '../../protocol/read.js';
import { distinctWords } from '../distinct-words.js';
import type { GiveWay } from '../pause.js';
import { type LongFields, type Outline, outlineOf } from './json-outline.js';

/** Checks all of an object but the items of its long arrays. */
export async function readOutline<Value>(
  schema: z.ZodType<Value>,
  bytes: Uint8Array,
  long: LongFields,
  giveWay: GiveWay,
): Promise<Outline<Value> | Refusal> {
  const outline = await outlineOf(bytes, long, giveWay);
  if (isRefusal(outline)) return outline;
  const checked = readValue(schema, outline.value);
  return isRefusal(checked) ? checked : { ...outline, value: checked.value };
}

/** Reads one long array, by the schema that it has as a whole. */
export async function readItems<Item>(
  schema: z.ZodType<Item[] | undefined>,
  field: string,
  items: readonly Uint8Array[] | undefined,
  giveWay: GiveWay,
): Promise<Reading<Item[]>> {
  const value: Item[] = [];
  for (const [index, bytes] of (items ?? []).entries()) {
    const json = readBytes(bytes);
    if (isRefusal(json)) return { ...json, detail: `${field}.${index}: ${json.detail}` };
    const item = readValue(schema, [json.value]);
    if (isRefusal(item)) return { ...item, detail: item.detail?.replace(/^0/, `${field}.${index}`) };
    value.push(...(item.value ?? []));
    await giveWay();
  }
  return { value };
}

/** Gives an outline its words and hints. Tidying 20,000 words of a script such as Devanagari takes a second or two. */
export async function withWords<Value extends Partial<Pick<WordList, 'words' | 'hints'>>>(
  outline: Outline<Value>,
  giveWay: GiveWay,
): Promise<Reading<Value>> {
  const words = await readItems(wordListFields.words, 'words', outline.items.words, giveWay);
  if (isRefusal(words)) return words;
  const hints = await readItems(wordListFields.hints, 'hints', outline.items.hints, giveWay);
  if (isRefusal(hints)) return hints;
  const distinct = await distinctWords(words.value, giveWay);
  const { value } = outline;
  return {
    value: { ...value, ...(value.words && { words: distinct }), ...(value.hints && { hints: hints.value }) },
  };
}
