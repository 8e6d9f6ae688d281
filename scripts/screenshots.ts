import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LAN_HOST, launchBrowser, Phone, SIZES } from '../test/support/browser.js';
import { ServerProcess } from '../test/support/server-process.js';
import { TOURS } from '../test/support/tours.js';

/** Walks through every screen and saves it at each size, light and dark. Names of tours limit it to those, and `--only` to the files whose names match. */
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: 'screenshots' }, only: { type: 'string', default: '' } },
});
mkdirSync(values.out, { recursive: true });
const data = mkdtempSync(join(tmpdir(), 'duet-screenshots-'));
const server = await new ServerProcess(data, ['--computer-pace', '0']).start();
const browser = await launchBrowser();

async function show({ page, errors }: Phone, name: string): Promise<void> {
  await page.locator('.spinner').first().waitFor({ state: 'detached' });
  for (const [size, viewport] of Object.entries(SIZES)) {
    for (const colorScheme of ['dark', 'light'] as const) {
      const file = `${name}.${size}.${colorScheme}.png`;
      if (!new RegExp(values.only).test(file)) continue;
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: join(values.out, file) });
    }
  }
  await page.setViewportSize(SIZES.upright);
  console.log(name, ...errors.splice(0));
}

try {
  for (const [name, tour] of Object.entries(TOURS)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    await tour({ server, show, phone: (options) => Phone.open(browser, `http://${LAN_HOST}:${server.port}`, options) });
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  await server.stop();
  rmSync(data, { recursive: true });
}
