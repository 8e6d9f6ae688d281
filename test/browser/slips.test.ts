import { expect, test } from 'vitest';
import { type Phone, SIZES } from '../support/browser.js';
import { CLUE } from '../support/players.js';
import { doubleTap, oneScreen, slipOf } from './board-scenes.js';
import { lose, withAda } from './scenes.js';
import { useBrowser } from './stage.js';

const { stage, pair } = useBrowser();
const sheets = ({ page }: Phone) => page.getByRole('dialog').count();

test('the second half of a double tap does nothing, and neither does a tap on what has just appeared', async () => {
  const { ada, sam } = await oneScreen(await stage());
  const [first, second] = await ada.open('agent');
  await ada.play(CLUE);
  await sam.guess(first);
  await sam.pick(second);
  await doubleTap(sam, 'Penalty');
  await sam.tap('Cancel');
  await doubleTap(sam, 'End turn');
  await sam.sees('is selected, and will not be guessed');
  await sam.tap('Cancel');
  await sam.pick(second);
  await doubleTap(sam, 'End turn');
  await sam.sees('8 turns left');
  expect(await ada.look()).toMatchObject({ game: { found: 1, turnsLeft: 8 } });
  expect((await ada.look()).tableChat ?? []).toEqual([]);

  // Notes, as each control comes, whether a finger would reach it at that instant.
  await sam.page.evaluate(`window.atBirth = {};
    new MutationObserver(() => {
      for (const button of document.querySelectorAll('.dock .button, .headline .button'))
        atBirth[button.textContent] ??= getComputedStyle(button).pointerEvents;
    }).observe(document, { subtree: true, childList: true })`);
  await sam.play(CLUE);
  await sam.control('Correct').waitFor();
  await ada.play({ type: 'guess', card: (await sam.open('assassin'))[0] });
  await sam.control('Play again').waitFor();
  expect(await sam.page.evaluate('atBirth')).toMatchObject({ Correct: 'none', Penalty: 'none', 'Play again': 'none' });
});

test('Back closes one sheet at a time, and a message covers nothing and can be dismissed', async () => {
  const { ada, sam } = await oneScreen(await stage());
  const address = sam.page.url();
  await sam.tap('Menu');
  await sam.tap('How to play');
  await sam.sees('Two different keys');
  for (const left of [1, 0]) {
    await sam.page.goBack();
    await expect.poll(() => sheets(sam)).toBe(left);
    await expect.poll(() => sam.page.evaluate('history.state')).toBe(left ? 'sheet' : null);
  }
  expect(sam.page.url()).toBe(address);

  const board = await sam.page.getByRole('grid').boundingBox();
  await ada.play({ type: 'say', to: 'table', text: 'word '.repeat(50).trim() });
  await sam.sees(/^Ada: word word/);
  expect((await sam.page.locator('.notice').boundingBox()).y).toBeGreaterThan(board.y + board.height);
  await sam.tap('Dismiss');
  await sam.sees('Tap the green agents');
  await sam.tap('Chat: New messages');
  await sam.sees('word '.repeat(50).trim());
  await sam.tap('Close');
  await sam.control('Chat').waitFor();

  // A sheet that was closed by hand, or left by a link, has used up no step of the way back.
  await sam.fromTable();
  await sam.sees('as many evenings');
  await sam.page.goBack();
  await sam.card(0).waitFor();
  expect([sam.page.url(), await sheets(sam)]).toEqual([address, 0]);
});

test('a notice that stands never covers Deal, wherever the page is scrolled to', async () => {
  const { ada, sam } = await withAda(await stage());
  await lose(ada, sam);
  await sam.sees('Mission failed');
  await sam.goTo('new');
  await sam.sees('Easy English');
  await ada.play({ type: 'new-game' });
  await sam.control('Join it').waitFor();
  for (const top of [0, 9999]) {
    await sam.page.evaluate(`scrollTo(0, ${top})`);
    const [notice, deal] = [await sam.page.locator('.notice').boundingBox(), await sam.control('Deal').boundingBox()];
    expect(notice.y + notice.height).toBeLessThanOrEqual(deal.y);
    expect(deal.y + deal.height).toBeLessThanOrEqual(SIZES.upright.height);
  }
});

test('an open dialog acts on the game that it was opened on, or on none', async () => {
  const { ada, sam } = await oneScreen(await stage());
  const gameId = async () => (await ada.look()).game.id;
  async function expectKept(dealt: string, answer: string) {
    await sam.tap(answer);
    await sam.sees(/A new game was dealt just before that|A game is already dealt/);
    expect(await gameId()).toBe(dealt);
  }
  await sam.card(4).click({ button: 'right' });
  await sam.control('Swap this word').waitFor();
  await expectKept((await ada.play({ type: 'new-game' })).game.id, 'Swap this word');

  await ada.play(CLUE);
  await sam.tap('Penalty');
  await ada.play({ type: 'new-game', abandon: true });
  await expectKept((await ada.play({ ...CLUE, word: 'xyzzy' })).game.id, 'Spend a turn');
  expect([await slipOf(sam), (await ada.look()).game.turnsLeft]).toEqual(['XYZZY 2', 9]);

  await sam.goTo('new');
  await sam.tap('Deal');
  await sam.sees('Ada is away and cannot be asked');
  await expectKept((await ada.play({ type: 'new-game', abandon: true })).game.id, 'Abandon it');
});

test('a request to abandon stands in sight, is never under the finger, and cannot be agreed to once withdrawn', async () => {
  const { ada, sam } = await pair();
  const [agent] = await ada.open('agent');
  const { id } = (await ada.view()).game;
  await ada.play(CLUE);
  await sam.control('Tap a word').waitFor();
  await sam.pick(agent);
  const guess = await sam.control(/^Guess /).boundingBox();
  await ada.goTo('new');
  await ada.tap('Deal');
  await ada.tap('Ask to abandon');
  await ada.sees('You have asked Sam to abandon this game');
  await sam.sees('asks to abandon');
  expect([await sheets(sam), await sam.control(/^Guess /).boundingBox()]).toEqual([0, guess]);

  await sam.tap('Answer');
  await ada.tap('Withdraw');
  await sam.sees('nobody is asking to abandon it now');
  await sam.tap('Abandon it');
  await expect.poll(() => sheets(sam)).toBe(0);
  expect((await ada.view()).game.id).toBe(id);

  await ada.play({ type: 'propose' });
  await sam.tap('Answer');
  await sam.tap('Abandon it');
  for (const phone of [ada, sam]) await phone.sees('Either of you may start');
  // Neither was away. A page that thought so would have asked the server by now how the game had ended.
  await ada.sees('A new game has begun');
  await ada.page.waitForTimeout(300);
  for (const { page } of [ada, sam]) expect(await page.getByText('While you were away').count()).toBe(0);
});
