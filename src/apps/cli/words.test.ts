import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Command } from 'commander';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { addWordsCommand } from './words.js';

const folder = mkdtempSync(join(tmpdir(), 'duet-words-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function saved(content) {
  const file = join(folder, 'list.txt');
  writeFileSync(file, content);
  return file;
}

async function check(file, ...flags) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command();
  addWordsCommand(program);
  await program.parseAsync(['words', 'check', file, '--json', ...flags], { from: 'user' });
  return JSON.parse(log.mock.lastCall[0]);
}

it('warns of repeats and of the words that a board still needs', async () => {
  const words = Array.from({ length: 24 }, (_, index) => `w${index}`);
  expect(await check(saved([...words, 'W0'].join('\n')))).toMatchObject({
    words,
    warnings: ['Dropped 1 entry as repeated: "W0".', 'A board takes 25 words: 1 more is needed.'],
  });
});

it('names the flag that settles a doubt, and is quiet once it is given', async () => {
  const file = saved('English,Deutsch\napple,Apfel\nmoon,Mond');
  expect((await check(file)).warnings[0]).toContain('--column 2 gives 2 ("Apfel", "Mond")');
  const chosen = await check(file, '--column', '2');
  expect(chosen.words).toEqual(['Apfel', 'Mond']);
  expect(chosen.warnings.join()).not.toContain('--column');
  await expect(check(file, '--column', '3')).rejects.toThrow('has no column "3"');
});

it('warns of words that look wrong, and takes the language as told', async () => {
  const file = saved('apple\n-moon\ntiger');
  expect(await check(file)).toMatchObject({
    language: 'und',
    doubtful: [{ word: '-moon', reason: 'marker' }],
    warnings: expect.arrayContaining(['Kept 1 word that may carry a bullet, number or other mark: "-moon".']),
  });
  expect(await check(file, '--language', 'pt-br')).toMatchObject({ language: 'pt-BR' });
});

it('says what is wrong with a file', async () => {
  await expect(check(saved('PK\x03\x04xl/workbook.xml'))).rejects.toThrow('Save it as CSV');
});

it('refuses endless input', async () => {
  const endless = new Readable({ read: () => endless.push('moon\n'.repeat(1000)) });
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(endless);
  await expect(check('-')).rejects.toThrow('The input is larger than 1 MB');
});
