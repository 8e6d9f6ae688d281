import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { licencesPage } from '../../scripts/notices.js';

const page = readFileSync('LICENSES.md', 'utf8').replaceAll('\r\n', '\n');

test('LICENSES.md has the notice of every bundled package (else run `npm run licenses`)', () => {
  expect(page).toBe(licencesPage());
});

test.each(readdirSync('data'))('LICENSES.md says where data/%s comes from', (folder) => {
  expect(page).toContain(`\`data/${folder}`);
});
