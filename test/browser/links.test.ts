import { expect, test } from 'vitest';
import { holdsFace, oneScreen, playTurn } from './board-scenes.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();

test('an invite seats one player and never its maker, whose half-typed name is kept', async () => {
  const { phone } = await stage('localhost');
  const [ada, sam] = [await phone(), await phone()];
  const link = await ada.startTable();
  await ada.sees(/works only on this computer.*--lan/);
  await ada.page.goto(link);
  await ada.sees('Invite your partner');
  await ada.page.getByLabel('Your name').pressSequentially('Ada');
  await sam.join(link);
  await sam.sees('with Ada');
  expect([(await ada.view()).side, (await sam.view()).side]).toEqual(['a', 'b']);

  const table = sam.page.url();
  await sam.page.context().clearCookies();
  await sam.page.goto(link);
  await sam.sees('used up');
  await sam.page.goto(table);
  await sam.sees('No seat here');
});

test('a lost seat is given back, and shows no key before the next deal', async () => {
  const { ada, sam, phone } = await oneScreen(await stage());
  await playTurn(ada, sam);
  await sam.goTo('players');
  await sam.tap(/^Ada/);
  await sam.tap('Give back a lost seat');
  const found = await phone();
  await found.page.goto(await sam.page.getByLabel('Link', { exact: true }).inputValue());
  await found.sees('Welcome back');
  await found.tap('Take my seat');
  await found.sees('you get your key at the next deal');
  expect(await holdsFace(found)).toBe(false);
  await sam.sees('Ada has added a device');
  await sam.tap('Got it');
  await sam.tap('Close');
  await sam.goTo();
  await sam.sees('Ada is waiting for a key');
  await sam.tap('Deal');
  await sam.tap('Abandon it');
  await found.sees('Either of you may start');
  expect(await holdsFace(found)).toBe(true);
});

test('a recovery link and a pairing code bring a seat along, and a device can be revoked', async () => {
  const { sam, phone } = await oneScreen(await stage());
  const { face } = (await sam.view()).game;
  const [tablet, app] = [await phone(), await phone()];
  await sam.goTo('devices');
  await sam.tap('Recovery link');
  await tablet.page.goto(await sam.page.getByLabel('Link', { exact: true }).inputValue());
  await tablet.tap('Use this device');
  await tablet.card(0).waitFor();
  expect((await tablet.view()).game.face).toBe(face);
  await sam.sees('A device was added to your seat');

  await tablet.goTo('devices');
  await tablet.tap('Pairing code');
  const code = await tablet.page.locator('.code').innerText();
  await app.visit();
  await app.tap('More');
  await app.tap('Enter a code');
  await app.page.getByLabel('Code or link').fill(code);
  await app.tap('Open');
  await app.card(0).waitFor();
  expect((await app.view()).game.face).toBe(face);

  await app.goTo('devices');
  await app.press(app.page.getByRole('button', { name: 'Revoke' }).first());
  await app.press(app.page.getByRole('dialog').getByRole('button', { name: 'Revoke' }));
  await sam.sees('This device was taken off its seat');
});
