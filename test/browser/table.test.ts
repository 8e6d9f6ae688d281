import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CITIES } from '../../src/core/campaign/index.js';
import type { Phone } from '../support/browser.js';
import { CLUE } from '../support/players.js';
import { duet } from '../support/server-process.js';
import { useBrowser, winQuickly } from './stage.js';

const { stage, pair } = useBrowser();
const WORDS = [
  'ice cream',
  '<script>',
  '=SUM(A1)',
  'crème brûlée',
  ...[...'abcdefghijklmnopqrstu'].map((letter) => `word${letter}`),
];

async function download(phone: Phone, button: string) {
  const [file] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(button)]);
  return readFileSync(await file.path());
}

function choose({ page }: Phone, label: string, buffer: Buffer) {
  return page.getByLabel(label).setInputFiles({ name: 'chosen.txt', mimeType: 'text/plain', buffer });
}

test('a campaign win stamps the city and opens the next, and the table moves to another server', async () => {
  const { ada, sam } = await pair();
  await ada.menu('Campaign');
  await ada.tap(/^Berlin/);
  await ada.sees('To get here, win one of these: Prague');
  await ada.tap('Close');
  await ada.page.locator('.pin.open').click();
  await ada.tap('Start the mission');
  await sam.sees('Mission: Prague');
  await winQuickly(ada, sam);
  for (const phone of [ada, sam]) await phone.tap('To the map');
  await ada.sees('1/26 won');
  await sam.sees('1/26 won');
  await sam.tap(/^Berlin/);
  await sam.tap('Start the mission');
  for (const phone of [ada, sam]) await phone.sees(/11 turns left\s· 2 mistakes/);

  await ada.menu('Table options');
  const file = await download(ada, 'Export table');
  const mover = await (await stage()).phone();
  await mover.visit();
  await choose(mover, 'Open a file', file.subarray(0, file.length / 2));
  await mover.sees('not JSON, or cut short');
  await mover.tap('Got it');
  await choose(mover, 'Open a file', file);
  await mover.page.getByLabel('Invite link').waitFor();
  await mover.tap('See the board');
  await mover.menu('Campaign');
  await mover.tap(/^Prague/);
  await mover.sees('1 attempt · Best score: 23');

  await ada.tap('Delete table');
  await ada.tap('Delete for good');
  await ada.sees('The table is deleted');
  await sam.sees('No seat here');
});

test('the map pans and zooms, and the campaign has an ending', async () => {
  const { ada } = await pair();
  await ada.menu('Campaign');
  const position = () => ada.page.locator('.map > svg > g').first().getAttribute('transform');
  const start = await position();
  await ada.page.mouse.move(200, 300);
  await ada.page.mouse.down();
  await ada.page.mouse.move(120, 260);
  await ada.page.mouse.up();
  await expect.poll(position).not.toBe(start);
  const scale = async () => Number(/scale\((.+)\)/.exec(await position())[1]);
  const before = await scale();
  await ada.tap('Zoom in');
  await expect.poll(scale).toBeGreaterThan(before);

  for (const { name } of CITIES) await ada.play({ type: 'mark-city', city: name, won: true });
  await ada.sees('Case closed');
});

test('the debrief steps through the turns, and a game can be shared as a link or a file', async () => {
  const { ada, sam, phone } = await pair();
  const { words } = (await ada.view()).game;
  const agents = await ada.open('agent');
  await winQuickly(ada, sam);
  await sam.tap('Debrief');
  await sam.sees('found 9 agents');
  await sam.tap('Next turn');
  await sam.sees('Agents 9/15');
  expect(await sam.page.locator('.chips', { hasText: 'Meant' }).textContent()).toBe(
    `Meant${words[agents[0]]}${words[agents[1]]}`,
  );
  await sam.tap('A clue you could have given');
  expect(await sam.page.locator('.code').innerText()).toMatch(/^\w+ [1-9]$/);
  await sam.tap('Close');
  await sam.tap('Previous turn');
  await sam.sees('Agents 15/15');

  await sam.tap('Share this game');
  const friend = await phone();
  await friend.page.goto(await sam.page.getByLabel('Link', { exact: true }).inputValue());
  await friend.sees('Score 23');
  await friend.visit();
  await choose(friend, 'Open a file', await download(sam, 'Save as a file'));
  await friend.sees('Score 23');
  expect(await friend.page.context().cookies()).toEqual([]);
  await friend.page.goto(friend.page.url().slice(0, -40));
  await friend.sees('The link is damaged');
});

test('abandoning needs the partner’s agreement, or a confirmation when they are away', async () => {
  const { ada, sam } = await pair();
  await ada.play(CLUE);
  const { id } = (await ada.view()).game;
  await ada.menu('New game');
  await ada.tap('Deal');
  await ada.tap('Cancel');
  await ada.tap('Deal');
  await ada.tap('Ask to abandon');
  await sam.tap('Play on');
  await ada.sees('would rather play on');
  expect((await ada.view()).game.id).toBe(id);

  await sam.page.close();
  await ada.sees('Away');
  await ada.menu('New game');
  await ada.tap('Deal');
  await ada.sees('Sam is away and cannot be asked');
  await ada.tap('Abandon it');
  await ada.sees('Either of you may start');
});

test('24 pasted words are one short and stay in the box; 25 are the board', async () => {
  const { ada, sam } = await pair();
  await ada.menu('New game');
  await ada.tap('Use your own words');
  const box = ada.page.getByLabel('Paste or type words');
  await box.fill(WORDS.slice(1).join('\n'));
  await ada.sees('A board needs 1 more word.');
  expect(await box.inputValue()).toBe(WORDS.slice(1).join('\n'));
  await box.fill(WORDS.join('; '));
  await ada.tap('Use these words');
  await ada.page.getByText('House rules').click();
  await ada.page.getByLabel('No sudden death').check();
  await ada.tap('Deal');
  await sam.sees('<script>');
  expect((await sam.page.locator('.card .word').allTextContents()).sort()).toEqual(WORDS.toSorted());
  await sam.tap(/1 house rule/);
  await sam.sees('Running out of turns loses the game');
});

test('a file in doubt asks, and a picture is explained', async () => {
  const { ada } = await pair();
  await ada.menu('New game');
  await ada.tap('Use your own words');
  await choose(ada, 'Choose a file', await ada.page.screenshot());
  await ada.sees('That is a picture');
  await choose(ada, 'Choose a file', Buffer.from(WORDS.join('\r\n'), 'latin1'));
  await ada.sees('more than one way');
  await ada.page.locator('.preview').getByText('crème brûlée').waitFor();
  await ada.page.getByLabel('Text encoding').selectOption({ index: 1 });
  await ada.page.locator('.preview').getByText('crème brûlée').waitFor({ state: 'detached' });
});

test('the computer says when it does not know a clue, plays, and explains itself afterwards', async () => {
  const ada = await (await stage()).phone();
  await ada.visit();
  await ada.tap('Play with the computer');
  await ada.tap('Deal');
  await ada.sees('11 turns left');
  await ada.page.getByLabel('Your clue').fill('qqxzzyv');
  await ada.tap('Give clue');
  await ada.sees('The computer does not know that word');
  await ada.tap('Give it anyway');
  await expect.poll(async () => (await ada.view()).game.log[0]?.guesses.length).toBeGreaterThan(0);
  await ada.play({ type: 'new-game', abandon: true });
  await ada.menu('Record and history');
  await ada.tap(/^1\. Single game/);
  await ada.tap('Next turn');
  await ada.sees('was a shot in the dark');

  // The board is random, so no fixed word is sure to be legal and to fit a card.
  const { words } = (await ada.view()).game;
  const face = { agents: words.slice(0, 3), bystanders: words.slice(3), assassins: [] };
  const { clue } = JSON.parse(duet(['partner', 'clue'], JSON.stringify(face)).stdout);
  await ada.play({ ...CLUE, word: clue });
  await expect.poll(async () => (await ada.view()).game.log[0]?.guesses.length).toBeGreaterThan(0);
  await ada.play({ type: 'new-game', abandon: true });
  // Not by Back, which leads to the board if the blind guess ended the first game.
  await ada.visit(`#/table/${(await ada.view()).table}/record`);
  await ada.tap(/^2\. Single game/);
  await ada.tap('Next turn');
  await ada.sees(new RegExp(`“${clue}”.*I was \\d+% sure`));
});

test('the timer only nudges, pauses for both and survives a reload', async () => {
  const { ada, sam } = await pair();
  await ada.play({ type: 'set-timer', seconds: 120 });
  await ada.tap(/Pause the timer/);
  const timer = sam.page.getByRole('button', { name: /Pause the timer/, pressed: true });
  const shown = await timer.innerText();
  await sam.page.reload();
  expect(await timer.innerText()).toBe(shown);
  await ada.tap(/Pause the timer/);
  await timer.waitFor({ state: 'detached' });
  await sam.page.clock.setSystemTime(Date.now() + 200_000);
  await sam.sees('Time is up');
  expect((await sam.view()).game).toMatchObject({ phase: 'clue', turnsLeft: 9 });
});
