import axe from 'axe-core';
import { expect, test } from 'vitest';
import { type Phone, SIZES } from '../support/browser.js';
import { TOURS } from '../support/tours.js';
import { layoutFaults } from './layout.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();
const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

async function axeFaults({ page }: Phone, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme });
  // Loading axe takes as long as a scan, so a page gets it once.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(`${axe.source}; 0`);
  // Over the page's faint gradient, axe would judge no contrast at all.
  await page.evaluate("document.body.style.background = 'none'");
  // Only the colours differ in the dark.
  const runOnly = colorScheme === 'dark' ? { type: 'rule', values: ['color-contrast'] } : { type: 'tag', values: TAGS };
  const options = JSON.stringify({ runOnly, resultTypes: ['violations'] });
  const violations: axe.Result[] = await page.evaluate(`axe.run(${options}).then(({ violations }) => violations)`);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html.slice(0, 160)}`));
}

async function show(phone: Phone, name: string) {
  const { page } = phone;
  await page.locator('.spinner').first().waitFor({ state: 'detached' });
  const faults = [...(await axeFaults(phone, 'dark')), ...(await axeFaults(phone, 'light'))];
  for (const size of ['sideways', 'upright'] as const) {
    await page.setViewportSize(SIZES[size]);
    faults.push(...(await layoutFaults(page)).map((fault) => `${size}: ${fault}`));
  }
  await page.evaluate("document.documentElement.style.fontSize = '200%'");
  faults.push(...(await layoutFaults(page, { mayScroll: true })).map((fault) => `200% text: ${fault}`));
  await page.evaluate("document.documentElement.style.fontSize = ''");
  expect.soft(faults, `${name}: ${faults.join('; ')}`).toEqual([]);
}

test.each(Object.keys(TOURS))(
  'every screen of the %s tour is accessible and fits',
  { timeout: 300_000 },
  async (name) => {
    await TOURS[name]({ ...(await stage()), show });
  },
);

test('the scan finds faults that are planted', async () => {
  const phone = await (await stage()).phone();
  await phone.visit();
  await phone.sees('Start a table');
  await phone.page.evaluate(`document.querySelector('main').append(document.createElement('button'));
    document.querySelector('.credit').style.color = '#222'`);
  expect((await axeFaults(phone, 'light')).join()).toContain('button-name');
  expect((await axeFaults(phone, 'dark')).join()).toContain('color-contrast');
});
