import { once } from 'node:events';
import { createReadStream, createWriteStream, readFileSync, statSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import type { GameRecord } from '../../src/core/replay/index.js';
import type { PlayerView, TableFile } from '../../src/core/table/index.js';
import type { Created } from '../../src/protocol/replies.js';
import { newTable, sitAt } from '../clients/duet.js';
import { call } from '../clients/http.js';
import { flatOut } from '../harness/load.js';
import { scratchFolder, startDuet, withServer } from '../harness/server.js';
import { Samples, timed } from './samples.js';

const RUNS = 3;
const HEAP_CAP = '--max-old-space-size=256';
const SYLLABLES = [...'कखगचजटडतदनपबमयरलवसह'].flatMap((letter) => [...'ािीुेो'].map((vowel) => letter + vowel));

/** The largest requests that the limits allow, and a tenth of them, while another table keeps playing. */
export async function bigRequests(scale: number): Promise<void> {
  process.env.NODE_OPTIONS = HEAP_CAP;
  const [waits, times] = [new Samples(), new Samples()];
  for (const size of [2000 * scale, 20_000 * scale]) {
    for (let run = 0; run < RUNS; run++) {
      await withServer(startDuet(scratchFolder(), '--no-backups'), async ({ port }) => {
        const column = `${size} games, or words a list`;
        await everyBigRequest(port, size, async (name, task) => {
          const { value, ms, longestMs } = await besideAnotherTable(port, task);
          waits.add(column, { [`longest wait in ms: ${name}`]: longestMs });
          times.add(column, { [`seconds: ${name}`]: ms / 1000 });
          return value;
        });
      });
    }
  }
  delete process.env.NODE_OPTIONS;
  waits.print();
  times.print();
}

type Measure = <Value>(name: string, task: () => Promise<Value>) => Promise<Value>;

/** Bodies pass through files, so that making and reading them does not hold up this process's own clock. */
async function everyBigRequest(port: number, size: number, measure: Measure): Promise<void> {
  const folder = scratchFolder();
  const [sent, received] = [join(folder, 'sent'), join(folder, 'received')];
  const transfer = (name: string, route: string, token?: string, body?: object): Promise<void> => {
    writeFileSync(sent, body ? JSON.stringify(body) : '');
    return measure(name, () => transferFiles(port, route, token, sent, received));
  };
  const imported = async (name: string, file: object): Promise<Created> => {
    await transfer(name, 'POST /api/import', undefined, file);
    return JSON.parse(readFileSync(received, 'utf8'));
  };

  const file = await fileOfOneGame(port);
  await measure('nothing else', () => setTimeout(2000));
  const old = await imported('import games', {
    ...file,
    games: Array(size).fill(withReasons(file.games[0] as GameRecord)),
  });
  await transfer('export games', `GET /api/tables/${old.table}/export`, old.token);
  await transfer('erase games', `DELETE /api/tables/${old.table}`, old.token);

  const lists = Array.from({ length: 20 }, (_, index) => ({
    name: `${index}`,
    language: 'hi',
    words: phrases(index, size),
  }));
  const { table, token } = await imported('import 20 Hindi lists', { ...file, lists });
  const path = `/api/tables/${table}`;
  await transfer('export them', `GET ${path}/export`, token);
  await transfer('save one', `POST ${path}/lists`, token, { ...lists[0], words: phrases(0, 0.8 * size) });
  const command = async (name: string, action: object): Promise<void> => {
    const { game } = await call<PlayerView>(port, path, undefined, token);
    await transfer(name, `POST ${path}/commands`, token, { id: name, game: game.id, ...action });
  };
  await call(port, `${path}/lists`, { ...lists[1], words: phrases(1, 0.2 * size) }, token);
  const settings = { packs: [], list: '0', moreLists: ['1'] };
  await command('deal from two', { type: 'new-game', settings });
  await command('swap a word', { type: 'swap', card: 0 });
}

/** The wait is from one command of the other table to the answer that it is stored. */
async function besideAnotherTable<Value>(
  port: number,
  task: () => Promise<Value>,
): Promise<{ value: Value; ms: number; longestMs: number }> {
  const { id, a } = await newTable(port);
  let [running, longestMs] = [true, 0];
  async function keepPlaying(): Promise<void> {
    for (let sent = 0; running; sent++) {
      const command = { id: `${sent}`, type: 'say', to: 'table', text: 'Still there?' };
      const { ms } = await timed(() => call(port, `/api/tables/${id}/commands`, command, a));
      longestMs = Math.max(longestMs, ms);
      await setTimeout(2);
    }
  }
  const playing = keepPlaying();
  const result = await timed(task).finally(() => {
    running = false;
  });
  await playing;
  return { ...result, longestMs };
}

async function transferFiles(
  port: number,
  route: string,
  token: string | undefined,
  from: string,
  to: string,
): Promise<void> {
  const [method, path] = route.split(' ');
  const headers = { 'content-length': statSync(from).size, ...(token && { authorization: `Bearer ${token}` }) };
  const sending = request({ host: '127.0.0.1', port, method, path, headers, agent: false });
  const [response] = (await once(createReadStream(from).pipe(sending), 'response')) as [IncomingMessage];
  await pipeline(response, createWriteStream(to));
  if (response.statusCode !== 200) throw new Error(`${route} answered ${readFileSync(to, 'utf8')}`);
}

async function fileOfOneGame(port: number): Promise<TableFile> {
  const table = await newTable(port);
  const match = await sitAt(table, port);
  await flatOut([match]);
  match.close();
  return call<TableFile>(port, `/api/tables/${table.id}/export`, undefined, table.a);
}

/** As the computer partner gives them. 20,000 such games come close to the limit of a file. */
function withReasons(record: GameRecord): GameRecord {
  const reason = { clue: 'constellation', link: 'an astronomer’s night sky', confidence: 0.8125 };
  return { ...record, moves: record.moves.map((move) => (move.type === 'guess' ? { ...move, reason } : move)) };
}

/** Different phrases of 43 code points. 16,000 of them fill the 2 MiB of a saved list. */
function phrases(list: number, count: number): string[] {
  const syllable = (number: number): string => SYLLABLES[Math.floor(number) % SYLLABLES.length] as string;
  return Array.from({ length: count }, (_, index) => {
    const word = [list, index, index / SYLLABLES.length, index / SYLLABLES.length ** 2].map(syllable).join('');
    return `${word} ${word} ${word} ${word} ${word.slice(0, 7)}`;
  });
}
