// Installs and builds what the benchmarks need. Plain JavaScript, because on a fresh clone nothing else runs yet.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const bench = fileURLToPath(new URL('.', import.meta.url));
const root = join(bench, '..');
const changedAt = (...path) => statSync(join(...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
// Standard output is kept for the results.
const run = (command, cwd) => execSync(command, { cwd, stdio: ['ignore', 2, 2] });
const INSTALL = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';

if (!changedAt(root, 'node_modules', 'tsx')) run(INSTALL, root);
if (changedAt(bench, 'node_modules', '.package-lock.json') < changedAt(bench, 'package-lock.json')) run(INSTALL, bench);
run('npx tsc -p . && npx tsc -p bench/servers', root);
