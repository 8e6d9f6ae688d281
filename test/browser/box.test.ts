import { expect, test } from 'vitest';
import { isValidKey } from '../../src/core/engine/index.js';
import type { Phone } from '../support/browser.js';
import { doubleTap, faceOn, holdsFace } from './board-scenes.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();
const sealOn = async ({ page }: Phone) => /Seal (\d{4})/i.exec(await page.getByText(/^Seal/).textContent())[1];

async function expectPaired(first: Phone, second: Phone) {
  const b = [...(await faceOn(second))].reverse().join('');
  expect(isValidKey({ a: await faceOn(first), b })).toBe(true);
  expect(await sealOn(second)).toBe(await sealOn(first));
}

test('two phones pair with no key on show, by a code or a link, at whichever key is in play', async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone()];
  for (const each of [ada, sam]) await each.visit('#/box');
  await ada.page.evaluate(`new MutationObserver(() => { window.keyShown ||= Boolean(document.querySelector('.board')); })
    .observe(document, { subtree: true, childList: true })`);
  await ada.tap('This is the first phone');
  const code = await ada.page.locator('.code').innerText();
  expect([await ada.page.evaluate('keyShown'), await holdsFace(ada)]).toEqual([false, false]);
  await ada.tap('Show my key');

  await sam.page.getByLabel('Or the code').fill((code[0] === '2' ? '3' : '2') + code.slice(1));
  await sam.tap('This is the second phone');
  await sam.sees('That code is not right');
  await sam.visit(`#/box/${code.slice(0, 11)}`);
  await sam.sees('That link is cut short');
  await sam.page.getByLabel('Or the code').fill(code);
  await sam.tap('This is the second phone');
  await expectPaired(ada, sam);

  await ada.tap('Game over');
  await ada.tap('Lost');
  await ada.sees('Key 2, side A');
  expect(await sealOn(ada)).not.toBe(await sealOn(sam));
  await ada.tap('Settings');
  await ada.tap('Pair the second phone');
  const later = await ada.page.locator('.code').innerText();
  expect(await holdsFace(ada)).toBe(false);
  // A phone that opens its own link keeps its side, and an old link takes none back.
  for (const link of [later, code]) {
    for (const each of [ada, sam]) await each.visit(`#/box/${link}`);
    await sam.sees('Key 2, side B');
    await expectPaired(ada, sam);
  }

  const seal = await sealOn(sam);
  await sam.visit('#/box/JG53-0SFB-EWVN');
  await sam.sees('This phone has keys already');
  await sam.tap('Show my key');
  expect(await sealOn(sam)).toBe(seal);
  await sam.visit('#/box/JG53-0SFB-EWVN');
  await sam.tap('This is the second phone');
  await sam.sees('Key 1, side B');
});

test('a double tap spends one token and ends no game, and a mission begins afresh', async () => {
  const ada = await (await stage()).phone();
  await ada.visit('#/box/JG53-0SFB-EWVN');
  const used = await faceOn(ada);
  // With the page's clock stopped, the second tap comes at once however busy the machine is.
  await ada.control('Stopped').click({ trial: true });
  await ada.page.clock.install();
  await ada.page.clock.pauseAt(Date.now() + 2000);
  const { x, y } = await ada.control('Stopped').boundingBox();
  await ada.page.mouse.click(x + 20, y + 20);
  await ada.sees('8 turns left');
  await ada.page.mouse.click(x + 20, y + 20);
  await ada.page.clock.resume();
  await ada.page.reload();
  await ada.sees('8 turns left');

  await doubleTap(ada, 'Game over');
  await ada.sees('Do this on both phones');
  await ada.tap('Cancel');
  await ada.sees('Key 1, side B');
  await ada.tap('Campaign');
  await ada.tap(/^Prague/);
  await ada.tap('Start the mission');
  await ada.sees('Mission: Prague');
  await ada.sees('9 turns left');
  expect(await faceOn(ada)).not.toBe(used);
});
