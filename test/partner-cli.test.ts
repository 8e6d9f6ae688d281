import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

function partner(command: string, ...requests: object[]) {
  const input = requests.map((request) => JSON.stringify(request)).join('\n');
  const run = spawnSync(process.execPath, ['--import', 'tsx', 'src/apps/cli/main.ts', 'partner', command], { input });
  const lines = run.stdout.toString().trim().split('\n');
  return { status: run.status, answers: lines.map((line) => JSON.parse(line)) };
}

it('guesses, and names what it does not know', () => {
  const words = ['Piano', 'Shark'];
  expect(partner('guess', { words, clue: 'ocean', count: 1 }, { words, clue: 'xqzzyvk', count: 1 })).toMatchObject({
    status: 0,
    answers: [{ ranking: ['Shark', 'Piano'], guesses: ['Shark'] }, { unknown: ['xqzzyvk'] }],
  });
});

it('gives a clue, and keeps its answers aligned after a bad line', () => {
  const face = { agents: ['Shark'], bystanders: ['Piano'], assassins: [] };
  expect(partner('clue', { ...face, agents: [] }, face)).toEqual({
    status: 1,
    answers: [
      { error: expect.stringContaining('line 1: agents') },
      { clue: expect.stringMatching(/^[a-z]+$/), count: 1, intended: ['Shark'] },
    ],
  });
});

it('plays each line in its language, and names those that it has', () => {
  const line = { words: ['KLAVIER', 'HAI'], clue: 'Ozeane', count: 1 };
  expect(partner('guess', { ...line, language: 'de-AT' }, { ...line, language: 'fi' }, line).answers).toMatchObject([
    { guesses: ['HAI'] },
    { error: expect.stringMatching(/line 2: language: .*en, de, .*"fi"/) },
    { unknown: expect.arrayContaining(['Ozeane']) },
  ]);
  const face = { language: 'ru', agents: ['АКУЛА'], bystanders: ['ГИТАРА'], assassins: [] };
  expect(partner('clue', face).answers).toEqual([
    { clue: expect.stringMatching(/^[а-яё]+$/), count: 1, intended: ['АКУЛА'] },
  ]);
});
