import { expect, test } from 'vitest';
import { type Phone, SIZES } from '../support/browser.js';
import { CLUE } from '../support/players.js';
import { labelOf, oneScreen, slipOf, wordOf } from './board-scenes.js';
import { layoutFaults } from './layout.js';
import { useBrowser } from './stage.js';

const { stage, pair } = useBrowser();
const KEYBOARD = SIZES.keyboard.height;

/** As iOS does it: the window keeps its size, and only a part of it, from `top` down, can be seen. */
function overlayKeyboard({ page }: Phone, top: number, height: number) {
  return page.evaluate(`Object.defineProperty(visualViewport, 'height', { value: ${height}, configurable: true });
    Object.defineProperty(visualViewport, 'offsetTop', { value: ${top}, configurable: true });
    visualViewport.dispatchEvent(new Event('resize'))`);
}

/** Those of the controls that are outside what the keyboard leaves, under something else, or too small for a finger. */
function outOfReach({ page }: Phone, selector: string, top: number) {
  return page.locator(selector).evaluateAll(
    (controls, [top, bottom]) =>
      controls.flatMap((control) => {
        const box = control.getBoundingClientRect();
        const onTop = control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
        const fine = box.top >= top && box.bottom <= bottom && onTop && Math.min(box.width, box.height) >= 44;
        return fine ? [] : `${control.ariaLabel ?? control.textContent} at ${box.top}, ${box.width}×${box.height}`;
      }),
    [top, top + KEYBOARD],
  );
}

test('above a keyboard, resized or overlaid, are the whole board, the number, the field and Send', async () => {
  const { ada, sam } = await oneScreen(await stage(), {}, { hasTouch: true, isMobile: true });
  const place = await sam.page.getByRole('grid').boundingBox();
  const controls = '.board button, .numbers > *, .clue-word, .send';
  const [first, second] = await sam.open('agent');
  await sam.press(sam.clueField());
  await sam.page.keyboard.type('zzyzx');
  expect(await sam.page.locator(controls).count()).toBe(25 + 6 + 2);

  await sam.page.setViewportSize(SIZES.keyboard);
  await expect.poll(() => outOfReach(sam, controls, 0)).toEqual([]);
  expect(await layoutFaults(sam.page)).toEqual([]);
  await sam.card(first).tap();
  await sam.page.setViewportSize(SIZES.upright);
  await expect.poll(() => sam.page.getByRole('grid').boundingBox()).toEqual(place);

  for (const top of [0, SIZES.upright.height - KEYBOARD]) {
    await overlayKeyboard(sam, top, KEYBOARD);
    await expect.poll(() => outOfReach(sam, controls, top)).toEqual([]);
  }
  await sam.card(second).tap();
  expect(await sam.page.evaluate('document.activeElement.className')).toBe('clue-word');
  await sam.page.keyboard.press('Enter');
  await expect.poll(async () => (await ada.look()).game.log[0]?.clue).toMatchObject({ word: 'zzyzx', count: 2 });
  await overlayKeyboard(sam, 0, SIZES.upright.height);

  for (const sheet of ['Correct', 'Chat']) {
    await sam.tap(sheet);
    await sam.press(sam.page.locator('dialog input'));
    await overlayKeyboard(sam, 120, KEYBOARD);
    await expect.poll(() => outOfReach(sam, 'dialog :is(input, .button)', 120)).toEqual([]);
    await overlayKeyboard(sam, 0, SIZES.upright.height);
    await sam.tap('Close');
  }

  await sam.page.setViewportSize(SIZES.sideways);
  await ada.play({ type: 'new-game', abandon: true });
  await sam.clueField().waitFor();
  await expect.poll(() => outOfReach(sam, `${controls}, .dock .tool`, 0)).toEqual([]);
});

test('Enter sends only a number that was typed, tapped or marked, and asks about a digit on the end', async () => {
  const { ada, sam } = await oneScreen(await stage());
  async function enter(text: string) {
    await sam.clueField().fill(text);
    await sam.clueField().press('Enter');
  }
  async function expectSent(slip: string) {
    expect(await slipOf(sam)).toBe(slip);
    await ada.play({ type: 'new-game', abandon: true });
  }
  await enter('R2D2');
  await sam.sees('For how many words?');
  expect((await ada.look()).game.log).toEqual([]);
  await enter('R2D2:3');
  await expectSent('R2D2 3');

  await enter('zeppelin3');
  await sam.tap('Yes: ZEPPELIN, for 3');
  await expectSent('ZEPPELIN 3');
  await enter('mp3');
  await sam.tap('No, the word is MP3');
  await sam.tap('4');
  await sam.pick((await sam.open('agent'))[0]);
  await sam.clueField().press('Enter');
  await expectSent('MP3 4');

  // A draft as the first release left it.
  const { table, game } = await sam.view();
  const value = { word: 'zeppelin', count: 3, intended: (await sam.open('agent')).slice(0, 1), spoken: false };
  const stored = [`duet draft ${table} b`, JSON.stringify({ scope: `${game.id} 0`, value })];
  await sam.page.evaluate(([key, text]) => localStorage.setItem(key, text), stored);
  await sam.page.reload();
  await sam.clueField().press('Enter');
  await expectSent('ZEPPELIN 3');
});

test('a visible word is refused until it is covered, and the next clue can be drafted while waiting', async () => {
  // Words that no dictionary relates, so that only the one typed can be objected to.
  const words = [...'abcdefghijklmnopqrstuvwxy'].map((letter) => `qq${letter}${letter}zz`);
  const { ada, sam } = await oneScreen(await stage(), { words });
  const [agent] = await sam.open('agent');
  const word = await wordOf(sam, agent);
  await sam.clueField().fill(` ${word} 1`);
  await sam.page.keyboard.press('Enter');
  await sam.sees(new RegExp(`${word} is on the board`, 'i'));
  expect((await ada.look()).game).toMatchObject({ log: [], turnsLeft: 9 });

  await sam.clue('zzyzx');
  const next = (await sam.open('agent')).filter((card) => card !== agent).slice(0, 2);
  for (const card of [agent, ...next]) await sam.pick(card);
  await sam.page.getByLabel('Draft your next clue').fill(word);
  await sam.page.keyboard.press('Enter');
  expect(await sam.page.evaluate('document.activeElement.matches("input")')).toBe(false);
  expect((await ada.look()).game.log[0].guesses).toEqual([]);
  await ada.play({ type: 'guess', card: agent });
  await ada.play({ type: 'stop' });
  await ada.play(CLUE);
  await sam.play({ type: 'guess', card: (await ada.open('bystander'))[0] });
  await sam.tap('Send');
  await sam.sees('Ada is guessing');
  expect((await sam.view()).game.log[2].clue).toMatchObject({ word, count: 2, intended: next });
});

test('marks and look-ups stay private and apart, and a slip can be corrected until the first guess', async () => {
  const { ada, sam } = await pair();
  const agents = await ada.open('agent');
  for (const card of [(await ada.open('assassin'))[0], agents[5]]) {
    await ada.tap('Meaning');
    await ada.pick(card);
    await ada.sees('Your partner is not told');
    await ada.tap('Close');
  }
  await ada.clue('zzyzz', agents.slice(0, 3));
  expect(await slipOf(sam)).toBe('ZZYZZ 3');
  expect((await ada.view()).game.log[0].clue.intended).toEqual(agents.slice(0, 3));
  expect(await labelOf(ada, agents[0])).toContain('meant');
  expect(await labelOf(sam, agents[0])).not.toContain('meant');

  await ada.tap('Correct');
  await ada.clueField().fill('zzyzx 2');
  await ada.page.keyboard.press('Enter');
  await sam.sees('corrected the clue to ZZYZX, 2');
  await sam.card(agents[4]).hover();
  await sam.page.mouse.down();
  await sam.sees('Your partner is not told');
  await sam.page.mouse.up();
  await sam.tap('Add a private pencil mark');
  await sam.page.reload();
  await sam.sees('It was first given as ZZYZZ, 3');
  expect(await labelOf(sam, agents[4])).toContain('pencil mark');
  expect(await labelOf(ada, agents[4])).not.toContain('pencil mark');

  await ada.tap('Correct');
  await ada.clueField().fill('xyzzy');
  await sam.play({ type: 'guess', card: agents[0] });
  await ada.page.keyboard.press('Enter');
  await ada.sees('It is too late to correct that clue');
  await ada.tap('Close');
  await ada.tap('Menu');
  await ada.tap('My key as a list');
  await ada.sees('8 agents left');
  await sam.play({ type: 'guess', card: agents[1] });
  await ada.sees('7 agents left');
  expect(await slipOf(sam)).toBe('ZZYZX 2');
});
