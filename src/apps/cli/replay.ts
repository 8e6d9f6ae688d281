import type { Command } from 'commander';
import { standingOf } from '../../core/engine/index.js';
import { type GameRecord, replay } from '../../core/replay/index.js';
import { isRefusal } from '../../core/table/refusal.js';
import { recordSchema } from '../../protocol/files.js';
import { readText } from '../../protocol/read.js';
import { worded } from '../../protocol/refusals.js';
import { openInput } from './json-lines.js';
import { type RecordText, recordTexts } from './record-texts.js';
import { printable, tellGame } from './story.js';

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('check recorded games against the rules, and tell them')
    .argument('<file>', 'one record, or JSON Lines with one a line; - is standard input')
    .option('--json', 'print one line of JSON for each record')
    .action(replayFile);
}

async function replayFile(file: string, { json }: { json?: boolean }): Promise<void> {
  let count = 0;
  for await (const source of recordTexts(openInput(file))) {
    count++;
    const record = readRecord(source);
    if (typeof record === 'string') {
      console.error(printable(`line ${source.number}: ${record}`));
      process.exitCode = 1;
      continue;
    }
    const { state, events, refused } = replay(record);
    const illegal = refused && { move: refused.move, reason: worded(refused).message, code: refused.code };
    if (illegal) process.exitCode = 1;
    if (json) console.log(JSON.stringify({ ...standingOf(state), refused: illegal }));
    else console.log(`${count > 1 ? '\n' : ''}${tellGame(events, record, illegal)}`);
  }
  if (count === 0) throw new Error(`${file === '-' ? 'The input' : file} holds no record.`);
}

/** The record, or why it cannot be read. */
function readRecord(source: RecordText): GameRecord | string {
  if ('error' in source) return source.error;
  const record = readText(recordSchema, source.text);
  if (!isRefusal(record)) return record.value;
  const line = source.lines.length > 1 && lineOfSyntaxError(source.text, source.lines);
  return `${record.detail}${line ? ` (see line ${line})` : ''}`;
}

/** The parser gives a position for most faults, though not for all. */
function lineOfSyntaxError(text: string, lines: readonly number[]): number | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    const position = /at position (\d+)/.exec((error as SyntaxError).message)?.[1];
    return position ? lines[text.slice(0, Number(position)).split('\n').length - 1] : undefined;
  }
}
