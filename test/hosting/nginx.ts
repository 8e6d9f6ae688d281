import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { folderWith, testNeeding } from '../support/postgres.js';
import { scratchFolder } from '../support/server-process.js';

const OPERATING_PAGE = readFileSync(new URL('../../docs/operating.md', import.meta.url), 'utf8');
export const DOMAIN = 'duet.example.org';

const programs = folderWith(['nginx'], ['/usr/sbin', '/usr/local/sbin']);
export const nginxTest = testNeeding('nginx (with openssl)', programs && folderWith(['openssl'], []));

/** Runs the settings of the operators' page, with only its ports and its certificate's folder changed. */
export async function startNginx(port: number, serverPort: number) {
  if (!programs) throw new Error('nginx is not installed, and CI must run its tests.');
  const folder = scratchFolder();
  // Under root, the workers run as another user.
  chmodSync(folder, 0o755);
  const request = `req -x509 -nodes -days 2 -newkey rsa:2048 -keyout privkey.pem -out fullchain.pem -subj /CN=${DOMAIN}`;
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' });

  let site = /```nginx\n([^`]+)```/.exec(OPERATING_PAGE)?.[1] ?? '';
  for (const [written, here] of [
    ['listen 443 ', `listen 127.0.0.1:${port} `],
    ['127.0.0.1:3838;', `127.0.0.1:${serverPort};`],
    [`/etc/letsencrypt/live/${DOMAIN}`, folder],
  ]) {
    if (!site.includes(written)) throw new Error(`The nginx settings in docs/operating.md no longer have "${written}"`);
    site = site.replaceAll(written, here);
  }
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const settings = `daemon off; pid pid; error_log stderr; events {} http { access_log off; ${temporary.join('')}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), settings);

  const nginx = spawn(join(programs, 'nginx'), ['-p', folder, '-c', 'nginx.conf']);
  const ended = once(nginx, 'close');
  let output = '';
  nginx.stderr.on('data', (chunk) => {
    output += chunk;
  });
  onTestFinished(async () => {
    nginx.kill();
    await ended;
  });
  // It writes this file once it listens.
  await vi.waitUntil(() => existsSync(join(folder, 'pid')) || nginx.exitCode !== null, { timeout: 60_000 });
  if (nginx.exitCode !== null) throw new Error(`nginx stopped: ${output}`);
  return { certificate: readFileSync(join(folder, 'fullchain.pem')) };
}
