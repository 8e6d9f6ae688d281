import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LAN_HOST, launchBrowser, Phone, SIZES } from '../test/support/browser.js';
import { ServerProcess } from '../test/support/server-process.js';
import { TOURS } from '../test/support/tours.js';

/** Walks through every screen and saves it at each size, light and dark. Names of tours limit it to those. */
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: 'screenshots' } },
});
mkdirSync(values.out, { recursive: true });
const data = mkdtempSync(join(tmpdir(), 'duet-screenshots-'));
const server = await new ServerProcess(data, ['--computer-pace', '0']).start();
const browser = await launchBrowser();

async function show({ page, errors }: Phone, name: string): Promise<void> {
  await page.locator('.spinner').first().waitFor({ state: 'detached' });
  for (const [size, viewport] of Object.entries(SIZES).reverse()) {
    await page.setViewportSize(viewport);
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: join(values.out, `${name}.${size}.${colorScheme}.png`) });
    }
  }
  console.log(name, ...errors.splice(0));
}

/** Three phones side by side. */
async function makeReadmePicture(): Promise<void> {
  const phones = ['giving.upright.light', 'guessing.upright.dark', 'debrief-turn.upright.light'].map((name) => {
    const picture = readFileSync(join(values.out, `${name}.png`), 'base64');
    return `<img style="border-radius:18px;box-shadow:0 0 0 5px #25201a" src="data:image/png;base64,${picture}">`;
  });
  const page = await browser.newPage({ viewport: { width: 1160, height: 660 } });
  await page.setContent(`<body style="display:flex;gap:30px;margin:10px">${phones.join('')}`);
  await page.screenshot({ path: 'docs/duet.png', omitBackground: true });
}

try {
  for (const [name, tour] of Object.entries(TOURS)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    await tour({ server, show, phone: (options) => Phone.open(browser, `http://${LAN_HOST}:${server.port}`, options) });
    for (const context of browser.contexts()) await context.close();
  }
  if (positionals.length === 0 || positionals.includes('game')) await makeReadmePicture();
} finally {
  await browser.close();
  await server.stop();
  rmSync(data, { recursive: true });
}
