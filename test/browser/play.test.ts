import { expect, test } from 'vitest';
import type { Phone } from '../support/browser.js';
import { CLUE } from '../support/players.js';
import { clearFace } from '../support/tours.js';
import { useBrowser } from './stage.js';

const { stage, pair } = useBrowser();
const label = (phone: Phone, card: number) => phone.card(card).getAttribute('aria-label');

test('a win on plain HTTP, in which the board never moves, and then another game', async () => {
  const { ada, sam } = await pair();
  expect(await ada.page.evaluate('isSecureContext')).toBe(false);
  const place = await sam.page.getByRole('grid').boundingBox();
  await clearFace(ada, sam, 'zzyzx');
  await sam.sees('From now on you give every clue');
  for (const phone of [ada, sam]) await phone.tap('Got it');
  await clearFace(sam, ada, 'zzyzx');
  for (const phone of [ada, sam]) {
    await phone.sees('Score 23');
    await phone.sees('Excellent');
  }
  expect(await sam.page.getByRole('grid').boundingBox()).toEqual(place);
  expect(await label(ada, 0)).toMatch(/on your key, \w+ for Sam/);

  await ada.tap('Play again');
  await ada.sees('Either of you may start');
  await sam.sees('The next game is dealt');
  await sam.sees('Mission complete');
  await sam.tap('Join next game');
  await sam.sees('Either of you may start');
});

test('an assassin loses, and both are told which word it was', async () => {
  const { ada, sam } = await pair();
  const [assassin] = await ada.open('assassin');
  await ada.clue('zzyzx');
  await sam.guess(assassin);
  const word = (await ada.view()).game.words[assassin];
  for (const phone of [ada, sam]) await phone.sees(`${word} was an assassin`);
});

test('an empty bank starts sudden death, in which both guess and a bystander loses', async () => {
  const { ada, sam } = await pair();
  await ada.play({ type: 'new-game', settings: { rules: { turns: 1 } } });
  await ada.sees('1 turn left');
  await ada.clue('zzyzx');
  await sam.guess((await ada.open('agent'))[0]);
  await sam.tap('Stop');
  for (const phone of [ada, sam]) {
    await phone.sees('there are no more clues');
    await phone.tap('Got it');
  }
  expect(await sam.page.locator('.past-clues').textContent()).toBe('zzyzx 1');
  expect(await ada.page.locator('.past-clues').textContent()).toBe('');
  await ada.guess((await sam.open('agent'))[0]);
  await sam.guess((await ada.open('agent'))[0]);
  await ada.sees('Agents 3/15');
  await ada.guess((await sam.open('bystander'))[0]);
  await sam.sees('sudden death forgives none');
});

test('a turn costs one token on both screens, and a miss closes a word to one side only', async () => {
  const { ada, sam } = await pair();
  const adasBystanders = await ada.open('bystander');
  const missed = (await sam.open('agent')).find((card) => adasBystanders.includes(card));
  await ada.clue('zzyzx');
  await sam.guess((await ada.open('agent'))[0]);
  await sam.guess(missed);
  for (const phone of [ada, sam]) await phone.sees('8 turns left');
  expect(await label(sam, missed)).toContain('missed by you');
  expect(await label(ada, missed)).toContain('missed by Sam');
  await ada.sees('It is still open to you');

  await sam.clue('zzyzx');
  await ada.guess(missed);
  await ada.tap('Stop');
  for (const phone of [ada, sam]) await phone.sees('7 turns left');
  expect(await label(sam, missed)).toContain('found');
});

test('a tap out of turn changes nothing and says whose move it is', async () => {
  const { ada, sam } = await pair();
  await ada.clue('zzyzx');
  await ada.card(3).click();
  await ada.sees('Not your move. Sam is guessing.');
  expect(await ada.control(/^Guess /).count()).toBe(0);
  expect((await sam.view()).game.log[0].guesses).toEqual([]);
});

test('a visible word is refused as a clue until it is covered', async () => {
  const { ada, sam } = await pair();
  // Words that no dictionary relates, so that only the one typed can be objected to.
  const words = [...'abcdefghijklmnopqrstuvwxy'].map((letter) => `qq${letter}${letter}zz`);
  const { table } = await ada.view();
  await ada.page.evaluate((call) => fetch(call.path, { method: 'POST', body: call.body }), {
    path: `/api/tables/${table}/lists`,
    body: JSON.stringify({ name: 'Odd', words }),
  });
  await ada.play({ type: 'new-game', settings: { packs: [], list: 'Odd' } });
  await ada.sees('qqaazz');
  const [agent] = await ada.open('agent');
  const word = (await ada.view()).game.words[agent];
  await ada.page.getByLabel('Your clue').fill(` ${word.toUpperCase()} `);
  await ada.page.keyboard.press('Enter');
  await ada.sees(new RegExp(`${word} is on the board`, 'i'));
  expect((await sam.view()).game).toMatchObject({ log: [], turnsLeft: 9 });

  await ada.clue('zzyzx');
  await sam.guess(agent);
  await sam.tap('Stop');
  await sam.clue(word);
  await ada.sees('Your turn to guess');
});

test('marked words set the number, pencil marks stay private, and the key list shrinks', async () => {
  const { ada, sam } = await pair();
  const agents = await ada.open('agent');
  await ada.clue('zzyzx', agents.slice(0, 3));
  await sam.sees('Your turn to guess');
  expect(await sam.page.locator('.slip').innerText()).toMatch(/ZZYZX\s+3/);
  expect(await label(ada, agents[0])).toContain('meant');
  expect(await label(sam, agents[0])).not.toContain('meant');

  await sam.card(agents[4]).click({ delay: 700 });
  await sam.sees('Your partner is not told');
  await sam.tap('Add a private pencil mark');
  await sam.page.reload();
  await expect.poll(() => label(sam, agents[4])).toContain('pencil mark');
  expect(await label(ada, agents[4])).not.toContain('pencil mark');

  await ada.tap('My key as a list');
  await ada.sees('9 agents left');
  await sam.guess(agents[0]);
  await ada.sees('8 agents left');
});

test('a penalty needs a confirmation, and a spoken clue can be written down later', async () => {
  const { ada, sam } = await pair();
  await ada.tap('Say it aloud');
  await ada.tap('More');
  await ada.tap('Give clue');
  await sam.sees('(spoken)');
  await sam.tap('Call a penalty');
  await sam.tap('Cancel');
  expect((await sam.view()).game.turnsLeft).toBe(9);
  await sam.tap('Call a penalty');
  await sam.tap('Spend a turn');
  await ada.sees('8 turns left');

  await ada.tap('Clue log');
  await ada.tap('Write down the clue');
  await ada.page.getByLabel('Your clue').fill('whisper');
  await ada.tap('Save');
  await expect.poll(() => sam.page.locator('.slip').innerText()).toMatch(/WHISPER\s+2/);
});

test('a word can be swapped before the first clue', async () => {
  const { ada, sam } = await pair();
  const before = (await sam.view()).game;
  await ada.card(4).click({ button: 'right' });
  await ada.tap('Swap this word');
  await sam.sees('A new key has been dealt');
  const after = (await sam.view()).game;
  expect(after.words.filter((word, card) => word !== before.words[card])).toEqual([after.words[4]]);
  expect(await label(sam, 4)).toContain(after.words[4]);
});

test('a whole game by keyboard alone, with each move announced', async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone()];
  const press = ({ page }: Phone, key: string) => page.keyboard.press(key);
  async function tabTo(player: Phone, name: RegExp, key = 'Tab') {
    const focused = () =>
      player.page.evaluate(
        'document.activeElement === document.body ? "" : document.activeElement.ariaLabel ?? document.activeElement.textContent',
      );
    for (let presses = 0; !name.test(String(await focused())); presses++) {
      expect(presses, `${name} cannot be reached`).toBeLessThan(30);
      await press(player, key);
    }
  }
  async function turn(giver: Phone, guesser: Phone) {
    const agents = await giver.open('agent');
    await tabTo(giver, /^Your clue$/);
    await giver.page.keyboard.type('zzyzx\n');
    await guesser.sees('Your turn to guess');
    await tabTo(guesser, /on your key|found/);
    for (const key of ['Home', ...Array(4).fill('ArrowUp')]) await press(guesser, key);
    let at = 0;
    for (const card of agents) {
      await press(guesser, 'Home');
      for (let row = Math.floor(at / 5); row < Math.floor(card / 5); row++) await press(guesser, 'ArrowDown');
      for (let column = 0; column < card % 5; column++) await press(guesser, 'ArrowRight');
      at = card;
      await press(guesser, 'Space');
      await tabTo(guesser, /^Guess /);
      await press(guesser, 'Enter');
      const word = (await giver.view()).game.words[card];
      await expect.poll(() => giver.page.locator('[data-moves]').textContent()).toContain(`found ${word}`);
      await expect.poll(() => guesser.page.evaluate('document.activeElement.matches(".card, dialog *")')).toBe(true);
    }
  }

  await ada.visit();
  await ada.sees('Start a table');
  await tabTo(ada, /^Start a table$/);
  await press(ada, 'Enter');
  await sam.page.goto(await ada.page.getByLabel('Invite link').inputValue());
  await sam.sees('Take my seat');
  await tabTo(sam, /^Take my seat$/);
  await press(sam, 'Enter');
  await ada.sees('Either of you may start');
  await turn(ada, sam);
  for (const player of [ada, sam]) {
    await player.sees('All nine');
    await press(player, 'Escape');
  }
  await turn(sam, ada);
  await sam.sees('Mission complete');
});

test('team-mates point and talk unseen by the other side', async () => {
  const { ada, sam, phone } = await pair();
  await sam.menu('Players and teams');
  await sam.tap('Invite a team-mate');
  const kim = await phone();
  await kim.join(await sam.page.getByLabel('Link', { exact: true }).inputValue(), 'Kim');
  await sam.page.goBack();
  await ada.play(CLUE);
  const [first, second] = await ada.open('agent');
  for (const [player, card] of [
    [sam, first],
    [kim, second],
  ] as const) {
    await player.control('Tap a word').waitFor();
    await player.card(card).click();
  }
  await expect.poll(() => label(sam, second)).toContain('Kim points at it');
  await kim.play({ type: 'say', to: 'side', text: '<b>ours</b>' });
  await sam.sees('Kim: <b>ours</b>');
  expect(await ada.page.content()).not.toMatch(/points at it|ours</);
});
