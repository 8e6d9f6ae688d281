import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { addServeCommand } from '../../src/apps/cli/serve.js';

test('the hosting page lists the flags of duet serve, and no others', () => {
  const page = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  const program = new Command();
  addServeCommand(program);
  const listed = [...page.matchAll(/^\| `(--[a-z-]+)/gm)].map(([, flag]) => flag);
  expect(listed.sort()).toEqual(program.commands[0].options.map(({ long }) => long).sort());
});
