import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../test/support/browser.js';

/** Draws the app's icons from icon.svg, with the margin that a launcher may crop. */
const folder = new URL('../src/apps/web/public/', import.meta.url);
const browser = await launchBrowser();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:11vw;background:#176041">${readFileSync(new URL('icon.svg', folder))}`);
  await page.screenshot({ path: fileURLToPath(new URL(`icon-${size}.png`, folder)) });
}
await browser.close();
