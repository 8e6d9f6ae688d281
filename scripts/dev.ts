// The server, restarted when its source changes, and the page with hot reload. Games last until this ends.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';

/** Where vite.config.ts sends the page's calls. */
const SERVER_PORT = '3838';

const vite = await createServer({ clearScreen: false });
await vite.listen();

const data = mkdtempSync(join(tmpdir(), 'duet-dev-'));
const watch = ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false'];
const serve = ['src/apps/cli/main.ts', 'serve', '--port', SERVER_PORT, '--data', data];
// Its greeting is left out, because the address in it has the last build's page and not the live one.
const server = spawn(process.execPath, [...watch, ...serve], { stdio: ['ignore', 'ignore', 'inherit'] });

server.on('exit', () => process.exit());
process.on('exit', () => {
  server.kill();
  rmSync(data, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => server.kill());

console.log(`Open ${vite.resolvedUrls?.local[0]} (the server is on port ${SERVER_PORT}, with its games in ${data})`);
