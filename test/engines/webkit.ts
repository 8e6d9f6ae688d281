import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../support/server-process.js';
import { type Engine, findProgram } from './engine.js';

const [driver, display] = [findProgram('WebKitWebDriver'), findProgram('xvfb-run')];

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

/** WebKitGTK, Safari's engine, on a virtual display. It is driven by plain WebDriver calls. */
async function open(): Promise<Engine> {
  const port = await freePort();
  const env = { ...process.env, HOME: scratchFolder(), NO_AT_BRIDGE: '1', GSETTINGS_BACKEND: 'memory' };
  // In a process group of its own, so that the display and the browser end with it.
  const child = spawn(display, ['-a', driver, `--port=${port}`], { env, stdio: 'ignore', detached: true });
  onTestFinished(async () => {
    process.kill(-child.pid);
    await once(child, 'exit');
  });

  async function call(path: string, body?: object) {
    const request = { method: body ? 'POST' : 'GET', body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => call('status'), { timeout: 60_000 });
  const { sessionId } = await call('session', { capabilities: {} });
  const send = (path: string, body?: object) => call(`session/${sessionId}/${path}`, body);
  const act = (type: string, actions: object[]) => send('actions', { actions: [{ type, id: type, actions }] });
  const evaluate = (expression: string) => send('execute/sync', { script: `return ${expression}`, args: [] });

  return {
    visit: (url) => send('url', { url }),
    evaluate,
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    async resize(width, height) {
      const toolbar = await evaluate('outerHeight - innerHeight');
      await send('window/rect', { width, height: height + toolbar });
    },
    screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
  };
}

export const webkit = {
  name: 'WebKit',
  needs: 'webkit2gtk-driver and xvfb',
  isInstalled: Boolean(driver && display),
  open,
};
