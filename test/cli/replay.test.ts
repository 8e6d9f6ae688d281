import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { KEY, QUICK_WIN, RULE_CASES, RULE_CASES_FILE, scriptedRecord, WORDS } from '../support/games.js';
import { duet, scratchFolder } from '../support/server-process.js';

const WIN = scriptedRecord(QUICK_WIN);
const linesOf = (text) => text.trimEnd().split('\n');
const results = (stdout) => linesOf(stdout).map((line) => JSON.parse(line));

test('every worked game gets its line, and the illegal ones make the status 1', () => {
  const { status, stdout, stderr } = duet(['replay', fileURLToPath(RULE_CASES_FILE), '--json']);
  const reason = expect.stringMatching(/\w/);
  expect(results(stdout)).toMatchObject(
    RULE_CASES.map(({ expect: result }) => ({ ...result, refused: result.refused && { ...result.refused, reason } })),
  );
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
});

test('an indented record saved on Windows is told, with status 0', () => {
  const file = join(scratchFolder(), 'our game.json');
  writeFileSync(file, `\uFEFF${JSON.stringify(WIN, null, 2).replaceAll('\n', '\r\n')}`);
  const { status, stdout, stderr } = duet(['replay', file]);
  expect(linesOf(stdout)).toEqual(
    expect.arrayContaining([
      '1. Side a says "hint0" for 9.',
      '   Side a has no agents left.',
      'Won. Score: 23 (excellent).',
    ]),
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('clues are not judged again, and unknown fields are ignored at every level', () => {
  const clues = [WORDS[0], 'two words', '', undefined, 'x'.repeat(100)].map((word) => ({
    ...WIN,
    later: { field: true },
    mode: { kind: 'tournament' },
    key: { ...KEY, c: '' },
    rules: { sandglass: 60 },
    moves: [{ by: 'b', type: 'clue', word, count: 0, at: 5, intended: ['ANCHOR'] }],
  }));
  const { status, stdout } = duet(['replay', '-', '--json'], clues.map((record) => JSON.stringify(record)).join('\n'));
  expect(results(stdout)).toMatchObject(clues.map(() => ({ phase: 'guess', giver: 'b', refused: null })));
  expect(status).toBe(0);
});

test('each unreadable record is named with its line and cause, and the others are replayed', () => {
  const changed = (change) => JSON.stringify({ ...WIN, ...change });
  const faults = [
    [changed({}).slice(0, 80), 'not JSON, or cut short'],
    ['hello', 'not JSON, or cut short'],
    [`[${changed({})}]`, 'a record is one JSON object'],
    [changed({ key: { a: KEY.a, b: KEY.a } }), 'key: the two faces do not overlap'],
    [changed({ key: { a: 'GX', b: KEY.b } }), 'key.a: a face is 25'],
    [changed({ words: WORDS.with(7, ' anchor') }), 'the word " anchor" is repeated'],
    [changed({ words: WORDS.slice(1) }), 'a board has 25 words'],
    [changed({ version: 2 }), 'version 2 needs a newer release'],
    [changed({ version: '1' }), 'version: expected the number 1'],
    [changed({ format: 'duet-table' }), 'holds a whole table'],
    [changed({ rules: { mistakes: 10 } }), 'more mistakes than turns'],
    [changed({ moves: [{ by: 'a', type: 'pass' }] }), 'moves.0.type'],
    [changed({ note: 'x'.repeat(300_000) }), 'longer than the limit'],
    [JSON.stringify(WIN, null, 1).replace('1,', '1'), 'not JSON, or cut short (see line 30)'],
  ];
  const input = faults.map(([line]) => `${line}\n${changed({})}\n`).join('');
  const { status, stdout, stderr } = duet(['replay', '-', '--json'], input);
  expect(linesOf(stderr)).toEqual(faults.map(([, cause]) => expect.stringContaining(cause)));
  expect(linesOf(stderr).map((line) => line.split(':')[0])).toEqual(faults.map((_, at) => `line ${2 * at + 1}`));
  expect(results(stdout).map(({ score }) => score)).toEqual(faults.map(() => 23));
  expect(status).toBe(1);
});

test.each([
  ['-', 'duet: The input holds no record.\n'],
  ['no-such-game.json', 'duet: no-such-game.json: there is no such file\n'],
])('with nothing to read in %s, one line says so', (file, stderr) => {
  expect(duet(['replay', file], '\n')).toEqual({ status: 1, stdout: '', stderr });
});
