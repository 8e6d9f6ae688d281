import { expect, test } from 'vitest';
import type { Phone } from '../support/browser.js';
import { doubleTap, faceOn, holdsFace, wordOf } from './board-scenes.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();

async function sharedPhone(phone: Phone) {
  await phone.visit();
  await phone.tap('More');
  await phone.tap('Share one phone');
  return phone;
}

async function expectCover(phone: Phone, player: string | RegExp = /For Player \d only/) {
  await phone.sees(player);
  expect([await holdsFace(phone), await phone.page.locator('.board, dialog').count()]).toEqual([false, 0]);
}

test('a face is out of the page behind the cover, and shown to a guesser only while it is held', async () => {
  const phone = await sharedPhone(await (await stage()).phone({ viewport: { width: 820, height: 1180 } }));
  await expectCover(phone, 'For Player 1 only');
  await phone.tap('I am Player 1');
  const first = await faceOn(phone);
  expect(await holdsFace(phone)).toBe(true);
  // Wherever the cover's button lies on this screen, it is put under the finger.
  await phone.page.evaluate(`document.styleSheets[0].insertRule(
    '.cover .button.primary { position: fixed; inset: 0; z-index: 9 }', document.styleSheets[0].cssRules.length)`);
  await doubleTap(phone, 'Pass the phone');
  await expectCover(phone, 'For Player 2 only');

  await phone.page.reload();
  await phone.tap('I am Player 1');
  await phone.clue('zzyzx');
  await phone.page.reload();
  await phone.sees('Player 2 guesses');
  await phone.tap('Correct');
  await phone.page.getByRole('dialog').getByRole('textbox').fill('qqother');
  expect(await holdsFace(phone)).toBe(false);
  await phone.page.keyboard.press('Enter');
  await phone.sees('first given as ZZYZX');
  await phone.guess(first.indexOf('G'));
  await phone.tap('Menu');
  await phone.sees('How to play');
  expect([await holdsFace(phone), await phone.control('My key as a list').count()]).toEqual([false, 0]);
  await phone.tap('Close');
  await phone.control('My key').hover();
  await phone.page.mouse.down();
  await expect.poll(() => holdsFace(phone)).toBe(true);
  expect((await faceOn(phone)).slice(first.indexOf('G') + 1)).not.toBe(first.slice(first.indexOf('G') + 1));
  await phone.page.mouse.up();
  await expect.poll(() => holdsFace(phone)).toBe(false);

  // The partner was watching the guesses, so the guesser's own face waits behind a cover too.
  await phone.tap('End turn');
  await expectCover(phone, 'For Player 2 only');
  await phone.tap('I am Player 2');
  await phone.tap('Menu');
  await phone.tap('My key as a list');
  await phone.setHidden(true);
  await expectCover(phone, 'For Player 2 only');
  await phone.setHidden(false);
  await phone.tap('I am Player 2');
  await phone.fromTable(/^To the board/);
  await expectCover(phone, 'For Player 2 only');
});

test('every deal comes up covered, hiding the page keeps a form, and sudden death says who guesses', async () => {
  const phone = await sharedPhone(await (await stage()).phone());
  await phone.tap('I am Player 1');
  await phone.goTo('campaign');
  await phone.tap(/^Prague/);
  await phone.tap('Start the mission');
  await expectCover(phone);
  await phone.tap(/^I am/);

  await phone.goTo('new');
  await phone.press(phone.page.getByText('House rules'));
  const less = phone.page.getByRole('button', { name: 'One less' }).first();
  for (let turns = 9; turns > 1; turns--) await less.press('Enter');
  for (const hidden of [true, false]) await phone.setHidden(hidden);
  await phone.tap('Deal');
  await expectCover(phone);
  await phone.tap('I am Player 1');
  await phone.sees('Last turn');

  const face = await faceOn(phone);
  await phone.clue('zzyzx');
  await phone.guess(face.indexOf('.'));
  await phone.sees('Sudden death: Player 2');
  await phone.guess(face.indexOf('G'));
  await phone.tap('Pass the phone');
  await phone.sees('Sudden death: Player 1');
  await phone.sees(`Player 2 found ${await wordOf(phone, face.indexOf('G'))}`);
  expect(await holdsFace(phone)).toBe(false);
});

test('where lasting storage is refused the page says so, and its export comes back as a table for one phone', async () => {
  const { phone: newPhone } = await stage('localhost');
  const [safari, other] = [await newPhone(), await newPhone()];
  await safari.page.addInitScript('navigator.storage.persist = async () => false');
  await other.page.addInitScript('navigator.storage.persist = async () => true');
  await sharedPhone(safari);
  await safari.tap('I am Player 1');
  const face = await faceOn(safari);
  await safari.clue('zzyzx');
  await safari.guess(face.indexOf('X'));
  await safari.tap('Play again');
  await safari.page.getByRole('dialog').getByText('may erase them after a week').waitFor();
  const [file] = await Promise.all([safari.page.waitForEvent('download'), safari.tap('Export table')]);
  await safari.goTo('home');
  await safari.sees('may erase them after a week');

  await other.visit();
  await other.tap('More');
  await other.page.locator('[type=file]').setInputFiles(await file.path());
  await other.sees('Games won: 0 of 1');
  await other.control(/^Last debrief Lost/).waitFor();
  expect(await other.page.getByText('may erase').count()).toBe(0);
  await other.goTo();
  await expectCover(other, 'For Player 1 only');
});
