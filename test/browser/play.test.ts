import { expect, test } from 'vitest';
import { partnerOf } from '../../src/core/engine/index.js';
import { SIZES } from '../support/browser.js';
import { CLUE } from '../support/players.js';
import { clearFace } from '../support/tours.js';
import { cardsOn, faceOn, labelOf, oneScreen, playTurn, slipOf, wordOf } from './board-scenes.js';
import { layoutFaults } from './layout.js';
import { useBrowser } from './stage.js';

const { stage, pair } = useBrowser();

test('a win on plain HTTP, in which the board never moves, and then another game', async () => {
  const { ada, sam } = await pair();
  expect(await ada.page.evaluate('isSecureContext')).toBe(false);
  await ada.sees('with Sam');
  const place = await sam.page.getByRole('grid').boundingBox();
  await clearFace(ada, sam, 'zzyzx');
  await sam.sees('From now on you give every clue');
  await ada.sees('From now on Sam gives every clue');
  expect(await sam.page.getByRole('grid').boundingBox()).toEqual(place);
  await clearFace(sam, ada, 'xyzzy');
  for (const phone of [ada, sam]) {
    await phone.sees('7 turns left × 3 + 2 clean turns');
    expect(await phone.page.locator('.result').innerText()).toMatch(/& SAM.*Best clue: ZZYZX.*23\s+Excellent/s);
  }
  expect(await sam.page.getByRole('grid').boundingBox()).toEqual(place);

  const { side, game } = await ada.view();
  await ada.press(ada.page.getByLabel('Mine', { exact: true }));
  expect(await faceOn(ada)).toBe(game.key[side]);
  await ada.press(ada.page.getByLabel('Theirs', { exact: true }));
  const theirAssassin = game.key[partnerOf(side)].indexOf('X');
  expect(await labelOf(ada, theirAssassin)).toContain('assassin for Sam');

  await ada.tap('Play again');
  await ada.sees('Either of you may start');
  await sam.sees('A new game has begun');
  await sam.sees('Mission complete');
  expect(await sam.page.title()).toContain('Your move');
  await sam.tap('Debrief');
  await sam.sees('and meant');
  await sam.sees('A new game has begun');
  await sam.tap('Join it');
  await sam.sees('Either of you may start');
});

test('a turn costs one token, a miss closes a word to one side only, and a penalty is told to both', async () => {
  const { ada, sam } = await pair();
  const [missed] = await cardsOn(ada, 'bystander', sam, 'agent');
  await ada.play(CLUE);
  await sam.guess(missed);
  for (const phone of [ada, sam]) await phone.sees('8 turns left');
  expect(await labelOf(sam, missed)).toContain('missed by you');
  expect(await labelOf(ada, missed)).toContain('missed by Sam');
  await ada.sees('It is still open to you');

  await ada.tap('😅');
  await sam.page.locator('.reaction', { hasText: '😅' }).waitFor();
  expect(await sam.control('Chat').count()).toBe(1);
  await sam.clueField().fill('zzy');
  await ada.sees('Sam is typing…');
  await sam.clue('zzyzx');
  await ada.tap('Penalty');
  await ada.tap('Cancel');
  expect((await ada.view()).game.turnsLeft).toBe(8);
  await sam.tap('Penalty');
  await sam.tap('Spend a turn');
  await ada.sees('Sam called a penalty');
  await sam.sees('You called a penalty');
  await ada.guess(missed);
  await ada.tap('End turn');
  for (const phone of [ada, sam]) await phone.sees('6 turns left');
  expect(await labelOf(sam, missed)).toContain('found');

  await ada.play({ type: 'quiet', on: true });
  await sam.control('😅').waitFor({ state: 'detached' });
});

test('the last token and sudden death change the table, both guess, and a bystander loses', async () => {
  const { ada, sam } = await oneScreen(await stage(), { settings: { rules: { turns: 2 } } });
  const paper = () => sam.page.evaluate('getComputedStyle(document.documentElement).getPropertyValue("--paper")');
  const papers = new Set([await paper()]);
  await ada.play({ ...CLUE, count: 3 });
  const [missed] = await cardsOn(ada, 'bystander', sam, 'bystander');
  await sam.play({ type: 'guess', card: missed });
  await sam.sees('This is the last clue');
  papers.add(await paper());
  await playTurn(sam, ada);
  await sam.sees('No more clues');
  expect(papers.add(await paper()).size).toBe(3);
  expect(await sam.page.locator('.leftovers').innerText()).toMatch(/ZZYZX\s+0\/3/);

  expect(await sam.card(missed).getAttribute('class')).toContain('closed');
  await sam.pick(missed);
  await sam.sees('You have tried that word already');
  await sam.tap('Dismiss');
  const [found] = await cardsOn(sam, 'agent', ada, 'bystander');
  await ada.play({ type: 'guess', card: found });
  await sam.sees(`Ada found ${await wordOf(sam, found)}. Anything but an agent loses.`);
  await sam.guess((await ada.open('agent'))[0]);
  await sam.sees('Agents 3/15');
  await sam.guess((await ada.open('bystander'))[0]);
  await sam.sees('sudden death forgives none');
});

test('an assassin loses: it is named, and the rest of the board is dimmed', async () => {
  const { ada, sam } = await oneScreen(await stage());
  const [assassin] = await ada.open('assassin');
  await ada.play(CLUE);
  await sam.guess(assassin);
  await sam.sees(`${await wordOf(sam, assassin)} was an assassin`);
  const filters = await sam.page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).filter));
  expect(filters.flatMap((filter, card) => (filter === 'none' ? card : []))).toEqual([assassin]);
});

test('unfinished clues stay in sight on a small phone, beside the timer, and the board stays put', async () => {
  const { ada, sam } = await oneScreen(await stage(), { settings: { rules: { turns: 11 } } });
  const place = await sam.page.getByRole('grid').boundingBox();
  await ada.play({ type: 'set-timer', seconds: 600 });
  const clues = ['photosynthesis', 'thermodynamics', 'constantinople', 'archaeology'];
  async function check(count: number) {
    for (const size of [SIZES.sideways, SIZES.upright]) {
      await sam.page.setViewportSize(size);
      expect(await layoutFaults(sam.page)).toEqual([]);
      expect(await sam.page.locator('.leftovers bdi').allTextContents()).toEqual(clues.slice(0, count).reverse());
    }
    expect(await sam.page.getByRole('grid').boundingBox()).toEqual(place);
  }
  for (const word of clues.slice(0, -1)) {
    await playTurn(ada, sam, { word, count: 3 });
    await sam.play(CLUE);
    await ada.play({ type: 'guess', card: (await sam.open('bystander')).at(-1) });
  }
  await ada.play({ ...CLUE, word: clues.at(-1), count: 3 });
  await sam.sees('Your turn to guess');
  await check(3);
  await sam.page.setViewportSize(SIZES.sideways);
  expect((await sam.page.locator('.slip bdi').boundingBox()).height, 'the clue is on one line').toBeLessThan(30);
  await sam.play({ type: 'guess', card: (await ada.open('bystander'))[0] });
  await sam.clueField().waitFor();
  await check(4);
  await sam.play(CLUE);
  await sam.control('Nudge').waitFor();
  await check(4);

  await sam.tap('Nudge');
  await sam.sees('Ada is nudged');
  expect(await sam.control('Nudge').isDisabled()).toBe(true);
});

test('a word can be swapped before the first clue, and a spoken clue written down later', async () => {
  const { ada, sam } = await pair();
  const before = (await sam.view()).game;
  await ada.card(4).click({ button: 'right' });
  await ada.tap('Swap this word');
  await sam.sees('A new key has been dealt');
  const after = (await sam.view()).game;
  expect(after.words.filter((word, card) => word !== before.words[card])).toEqual([after.words[4]]);
  expect(await labelOf(sam, 4)).toContain(after.words[4]);

  for (const name of ['Aloud', '2', 'Send']) await ada.tap(name);
  await sam.sees('(spoken)');
  await ada.tap('Clues');
  await ada.tap('Write down the clue');
  await ada.clueField().fill('whisper');
  await ada.tap('Save');
  await expect.poll(() => slipOf(sam)).toBe('WHISPER 2');
});

test('team-mates point and talk unseen by the other side', async () => {
  const { ada, sam, phone } = await pair();
  await sam.goTo('players');
  await sam.tap('Invite a team-mate');
  const kim = await phone();
  await kim.join(await sam.page.getByLabel('Link', { exact: true }).inputValue(), 'Kim');
  await sam.tap('Close');
  await sam.goTo();
  await ada.play(CLUE);
  const [card] = await ada.open('agent');
  await kim.control('Tap a word').waitFor();
  await kim.pick(card);
  await expect.poll(() => labelOf(sam, card)).toContain('Kim points at it');
  await kim.play({ type: 'say', to: 'side', text: '<b>ours</b>' });
  await sam.sees('Kim: <b>ours</b>');
  expect(await ada.page.content()).not.toMatch(/points at it|ours</);
});
