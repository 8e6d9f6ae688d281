import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { folderWith, testNeeding } from '../support/postgres.js';
import { scratchFolder } from '../support/server-process.js';

const programs = folderWith(['caddy'], []);
export const caddyTest = testNeeding('Caddy', programs);

/** Keeps Caddy to loopback, and to a certificate authority of its own that no system is told to trust. */
const ON_THIS_MACHINE = `{
  admin off
  default_bind 127.0.0.1
  local_certs
  skip_install_trust
  auto_https disable_redirects
  ocsp_stapling off
}`;

/** Runs a site's settings as they are. Gives the authority's certificate, once Caddy has one for `domain`. */
export async function startCaddy(site: string, domain: string, env: Record<string, string> = {}) {
  if (!programs) throw new Error('Caddy is not installed, and CI must run its tests.');
  const folder = scratchFolder();
  writeFileSync(join(folder, 'Caddyfile'), `${ON_THIS_MACHINE}\n${site}`);
  const caddy = spawn(join(programs, 'caddy'), ['run'], {
    cwd: folder,
    env: { ...env, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
  });
  const ended = once(caddy, 'close');
  let output = '';
  caddy.stderr.on('data', (chunk) => {
    output += chunk;
  });
  onTestFinished(async () => {
    caddy.kill('SIGKILL');
    await ended;
  });
  const isReady = () =>
    output.includes('releasing lock') && existsSync(join(folder, 'caddy/certificates/local', domain));
  await vi.waitUntil(() => isReady() || caddy.exitCode !== null, { timeout: 60_000 });
  if (caddy.exitCode !== null) throw new Error(`Caddy stopped: ${output}`);
  return readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'));
}
