// Gets a Chromium for the browser tests, but only when this machine has none.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './find-chromium.js';

const isRoot = process.getuid?.() === 0;
// Ubuntu's package of that name is a wrapper for a snap, which does not run in a container.
const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** Debian's comes first, because a closed network may reach its packages and not Playwright's downloads. */
const INSTALLS = [
  ...(isRoot && isDebian ? ['apt-get update && apt-get install -y --no-install-recommends chromium'] : []),
  `npx playwright-core install --no-shell ${isRoot ? '--with-deps ' : ''}chromium`,
];

try {
  for (const command of INSTALLS) {
    if (findChromium()) break;
    console.log(`No Chromium was found. Running: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  const path = findChromium();
  if (!path) throw new Error('The tests need Chrome or Chromium. Install one, or set DUET_CHROMIUM to its path.');
  console.log(`Browser tests use ${path}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
