import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { type Phone, SIZES } from '../support/browser.js';
import { TOURS } from '../support/tours.js';
import { layoutFaults } from './layout.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();

async function axeFaults({ page }: Phone, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme });
  const axe = new AxeBuilder({ page }).setLegacyMode();
  // Only the colours differ in the dark.
  if (colorScheme === 'dark') axe.withRules(['color-contrast']);
  else axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice']);
  const { violations } = await axe.analyze();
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
