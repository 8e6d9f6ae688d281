import { PassThrough, Readable } from 'node:stream';
import { afterEach, expect, test } from 'vitest';
import { z } from 'zod';
import { answerLines, readLines } from './json-lines.js';

const bytes = (...chunks) => Readable.from(chunks.map((chunk) => Buffer.from(chunk)));

async function linesOf(input, maxBytes) {
  const lines = [];
  for await (const line of readLines(input, maxBytes)) lines.push(line);
  return lines;
}

async function halve(text) {
  const [output, errors] = [new PassThrough(), new PassThrough()];
  const answer = ({ n }) => {
    if (n % 2) throw new Error(`${n} is odd`);
    return { half: n / 2 };
  };
  await answerLines(z.object({ n: z.number() }), answer, { input: bytes(text), output, errors });
  return { answers: String(output.read()).trim().split('\n').map(JSON.parse), errors: String(errors.read() ?? '') };
}

afterEach(() => {
  process.exitCode = undefined;
});

test('reads lines split anywhere, without BOM, CR or blank lines', async () => {
  const single = [...Buffer.from('\ufeffbär\r\n\r\n  \n猫')].map((byte) => [byte]);
  expect(await linesOf(bytes(...single))).toEqual([
    { number: 1, text: 'bär' },
    { number: 4, text: '猫' },
  ]);
});

test('reports a line that is too long or not UTF-8 once, and goes on', async () => {
  expect(await linesOf(bytes('1234', '56', '789\n', [0xff, 0x0a], '12345'), 5)).toEqual([
    { number: 1, error: 'longer than the limit of 5 bytes' },
    { number: 2, error: 'not UTF-8 text' },
    { number: 3, text: '12345' },
  ]);
});

test('answers good lines and leaves the status alone', async () => {
  expect(await halve('{"n":2}\n{"n":4}')).toEqual({ answers: [{ half: 1 }, { half: 2 }], errors: '' });
  expect(process.exitCode).toBeUndefined();
});

test('keeps the answers aligned when lines are bad', async () => {
  const { answers, errors } = await halve('nope\n{"n":"2"}\n{"n":3}\n{"n":8}\n');
  expect(answers).toEqual([
    { error: expect.stringMatching(/^line 1: not JSON/) },
    { error: expect.stringMatching(/^line 2: n: .*number/) },
    { error: 'line 3: 3 is odd' },
    { half: 4 },
  ]);
  expect(errors.trim().split('\n')).toEqual(answers.slice(0, 3).map(({ error }) => error));
  expect(process.exitCode).toBe(1);
});
