import {
  exportedRecord,
  fileHeadOf,
  listFrom,
  type ReadShelf,
  SEEN_WORDS,
  type Seat,
  type Table,
} from '../../core/table/index.js';
import { longJob } from '../pause.js';
import type { Services } from '../services.js';
import { StoreFailure } from '../store.js';

const GAMES_AT_A_TIME = 25;
const WORDS_AT_A_TIME = 1000;
const CHUNK_CHARACTERS = 256 * 1024;

/** A reply that is too long to hold in memory. Its chunks add up to one JSON text, and are made as they are asked for. */
export class LongReply {
  constructor(readonly chunks: AsyncIterable<string>) {}
}

/** The first chunk is made at once, so that a fault in it, as in any file of the usual size, can still be a refusal. */
export async function exportTable(services: Services, table: Table, exporter: Seat): Promise<LongReply> {
  const chunks = inChunks(piecesOfFile(services, table, exporter));
  const first = await chunks.next();
  async function* all(): AsyncGenerator<string> {
    yield first.value;
    yield* chunks;
  }
  return new LongReply(all());
}

async function* inChunks(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  const giveWay = longJob();
  let chunk = '';
  for await (const piece of pieces) {
    if (chunk.length >= CHUNK_CHARACTERS) {
      yield chunk;
      chunk = '';
    }
    chunk += piece;
    await giveWay();
  }
  yield chunk;
}

async function* piecesOfFile({ store, onDevice }: Services, table: Table, exporter: Seat): AsyncGenerator<string> {
  const readShelf: ReadShelf = (name) => store.readShelf(table.id, name);
  // A file with a part missing would pass for a whole one.
  const overtaken = (): Error => new StoreFailure('storage-unavailable', 'A part of a table went during its export');

  yield `${leftOpen(fileHeadOf(table, exporter, onDevice))},"lists":[`;
  for (const [index, info] of table.lists.entries()) {
    const { words, ...list } = await listFrom(readShelf, info);
    if (words.length === 0 && info.size > 0) throw overtaken();
    yield `${index > 0 ? ',' : ''}${leftOpen(list)},"words":[`;
    yield* piecesOfWords(words);
    yield ']}';
  }
  yield '],"seenWords":[';
  yield* piecesOfWords((await readShelf(SEEN_WORDS)) ?? []);
  yield '],"games":[';
  for (let after = 0; after < table.progress.games; after += GAMES_AT_A_TIME) {
    const count = Math.min(GAMES_AT_A_TIME, table.progress.games - after);
    const games = await store.finishedGames(table.id, after, count);
    if (games.at(-1)?.summary.number !== after + count) throw overtaken();
    yield itemsFrom(after, games.map(exportedRecord));
  }
  yield ']}';
}

function* piecesOfWords(words: readonly string[]): Generator<string> {
  for (let start = 0; start < words.length; start += WORDS_AT_A_TIME) {
    yield itemsFrom(start, words.slice(start, start + WORDS_AT_A_TIME));
  }
}

/** Some items of an array, as they stand in its text from that place on. */
function itemsFrom(place: number, items: readonly unknown[]): string {
  return (place > 0 ? ',' : '') + JSON.stringify(items).slice(1, -1);
}

function leftOpen(fields: object): string {
  return JSON.stringify(fields).slice(0, -1);
}
