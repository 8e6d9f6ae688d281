import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/postgres.js';
import { duet, ServerProcess, scratchFolder } from '../support/server-process.js';
import { call, outcome, until } from '../support/wire.js';
import { visitorOf } from './behind-proxy.js';
import { caddyTest, startCaddy } from './caddy.js';

// No real tunnel is ever opened: the server's PATH holds nothing but these stand-ins.
const STAY = 'setInterval(() => process.ppid === parent || process.exit(), 100);';
// The name does not end in .ts.net, for which Caddy would look for a real Tailscale to get a certificate from.
const STATUS = `if (args[0] === 'status') {
  console.log(JSON.stringify({ BackendState: 'Running', Self: { DNSName: 'den.example.org.' } }));
  process.exit();
}`;
const BANNER = `console.log('Available on the internet:\\n\\nhttps://den.example.org/\\n|-- proxy\\n\\nPress Ctrl+C to exit.');`;
const TAILSCALE = STATUS + BANNER + STAY;
const CLOUDFLARED = `console.error('INF Requesting a tunnel from https://api.trycloudflare.com/tunnel');
  console.error('INF |  https://night-' + process.pid + '.trycloudflare.com  |');${STAY}`;

function standIns(programs: Record<string, string>) {
  const folder = scratchFolder();
  const log = join(folder, 'runs');
  for (const [name, body] of Object.entries(programs)) {
    const head = `#!${process.execPath}\nconst [parent, args] = [process.ppid, process.argv.slice(2)];
      require('fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify({ name: '${name}', pid: process.pid, args }) + '\\n');`;
    writeFileSync(join(folder, name), head + body, { mode: 0o755 });
  }
  const runs = () =>
    existsSync(log)
      ? readFileSync(log, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  return { env: { PATH: folder }, runs };
}

async function shared(programs: Record<string, string>, flags = ['--share']) {
  const { env, runs } = standIns(programs);
  const server = new ServerProcess(scratchFolder(), flags);
  onTestFinished(async () => void (await server.stop()));
  await server.start(env);
  const links = () =>
    [...server.output.matchAll(/^(https:\S+)\/#\/door\/(\w+)$/gm)].map(([, address, code]) => ({ address, code }));
  return { server, runs, links, env };
}

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe.skipIf(process.platform === 'win32')('--share', () => {
  caddyTest('prefers Tailscale, prints one link with a door code, and carries a game through a proxy', async () => {
    const { server, runs, links } = await shared({ tailscale: TAILSCALE, cloudflared: CLOUDFLARED });
    const [{ address, code }] = links();
    expect([address, server.output.match(/https:/g).length]).toEqual(['https://den.example.org', 1]);
    expect(server.output).toContain('\u001b[47m');
    expect(runs().map(({ name, args }) => [name, ...args].join(' '))).toEqual([
      'tailscale status --json',
      `tailscale funnel ${server.port}`,
    ]);

    const port = await freePort();
    const site = `den.example.org:${port} {\nreverse_proxy 127.0.0.1:${runs()[1].args[1]}\n}`;
    const { send, playAGame } = visitorOf(address, port, await startCaddy(site, 'den.example.org'));
    await playAGame(code);
    expect((await send('/api/tables', {}, {})).json.code).toBe('door-code');
    expect([(await send('/metrics')).status, (await call(server.origin, 'GET', '/metrics')).status]).toEqual([
      404, 404,
    ]);
  });

  test.each(['SIGINT', 'SIGHUP'] as const)(
    '%s ends the tunnel, and the next start has the same link',
    async (signal) => {
      const { server, runs, links, env } = await shared({ tailscale: TAILSCALE });
      expect(await server.stop(signal)).toBe(0);
      expect(isRunning(runs()[1].pid)).toBe(false);
      await server.start(env);
      expect(links()).toEqual([links()[0], links()[0]]);
    },
  );

  test('a first-use prompt is passed on', async () => {
    const prompt = `console.log('Funnel is not enabled. To enable, visit:\\n\\n   https://login.example/f/funnel');`;
    const { server, links } = await shared({ tailscale: STATUS + prompt + STAY });
    expect(server.output).toContain('tailscale: https://login.example/f/funnel');
    expect(links()).toHaveLength(1);
  });

  test.each([
    ['is signed out', `console.log('{"BackendState":"NeedsLogin"}')`, 'not signed in'],
    ['may not open a funnel', `${STATUS} console.error('Access denied'); process.exit(1)`, 'Access denied'],
  ])('where Tailscale %s, it says so and takes cloudflared', async (_name, tailscale, cause) => {
    const { server, links } = await shared({ tailscale, cloudflared: CLOUDFLARED });
    await expect.poll(() => server.output).toContain(cause);
    expect(links()[0].address).toMatch(/^https:\/\/night-\d+\.trycloudflare\.com$/);
  });

  test('a tunnel that dies is started again, and a new address comes with what to do about it', async () => {
    const { server, runs, links } = await shared({ cloudflared: CLOUDFLARED });
    expect(server.output).toContain('for tonight');
    expect(runs()[0].args).toEqual(['tunnel', '--url', server.origin]);
    await call(server.origin, 'POST', '/api/tables', { body: { doorCode: links()[0].code } });
    process.kill(runs()[0].pid);
    await until(() => links().length === 2);
    expect((await call(server.origin, 'GET', '/api/server')).body.address).toBe(
      `https://night-${runs()[1].pid}.trycloudflare.com`,
    );
    expect(server.output).toContain(`it was ${links()[0].address}`);
  });

  test('wrong door codes are counted by the visitor’s address, not the tunnel’s', async () => {
    const { server } = await shared({ cloudflared: CLOUDFLARED }, ['--share', '--door-code', 'sesame']);
    const knock = async (address: string, doorCode: string) =>
      outcome(
        await call(server.origin, 'POST', '/api/tables', {
          headers: { 'x-forwarded-for': address },
          body: { doorCode },
        }),
      );
    for (let wrong = 0; wrong < 10; wrong++) await knock('203.0.113.7', 'wrong');
    expect([await knock('203.0.113.7', 'sesame'), await knock('203.0.113.8', 'sesame')]).toEqual([
      '429 rate-limited',
      '200 ok',
    ]);
  });

  test.each([
    ['no tunnel program', {}, /tailscale\.com[\s\S]*cloudflared/],
    ['one that fails', { cloudflared: `console.error('no route'); process.exit(1)` }, /no route[\s\S]*No tunnel/],
  ])('with %s it says so and stops', (_name, programs, said) => {
    const ran = duet(
      ['serve', '--share', '--port', '0', '--no-backups', '--data', scratchFolder()],
      '',
      standIns(programs).env,
    );
    expect(ran).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(said) });
  });

  test('--open hands the link to the browser', async () => {
    const { server, runs } = await shared({ 'xdg-open': '', open: '' }, ['--open', '--door-code', 'open sesame/ü']);
    await expect.poll(() => runs()[0]?.args).toEqual([`${server.origin}/#/door/open%20sesame%2F%C3%BC`]);
  });
});
