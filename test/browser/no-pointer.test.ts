import { expect, test } from 'vitest';
import type { Phone } from '../support/browser.js';
import { labelOf, wordOf } from './board-scenes.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();
const press = ({ page }: Phone, key: string) => page.keyboard.press(key);
const announced = ({ page }: Phone) => page.locator('[aria-live][data-moves]').textContent();

async function tabTo(player: Phone, name: RegExp) {
  const focused = () =>
    player.page.evaluate<string>(
      'document.activeElement === document.body ? "" : document.activeElement.ariaLabel ?? document.activeElement.textContent',
    );
  for (let presses = 0; !name.test(await focused()); presses++) {
    expect(presses, `${name} cannot be reached`).toBeLessThan(30);
    await press(player, 'Tab');
  }
}

async function turn(giver: Phone, guesser: Phone) {
  const agents = await giver.open('agent');
  await tabTo(giver, /^Clue$/);
  await giver.page.keyboard.type('zzyzx 3\n');
  await expect.poll(() => announced(guesser)).toMatch(/zzyzx, 3. Your turn to guess/);
  await tabTo(guesser, /on your key|found/);
  for (const key of ['Home', ...Array(4).fill('ArrowUp')]) await press(guesser, key);
  let at = 0;
  for (const card of agents) {
    for (let row = Math.floor(at / 5); row < Math.floor(card / 5); row++) await press(guesser, 'ArrowDown');
    for (let column = at % 5; column !== card % 5; column += Math.sign((card % 5) - column))
      await press(guesser, column < card % 5 ? 'ArrowRight' : 'ArrowLeft');
    at = card;
    const word = await wordOf(guesser, card);
    await press(guesser, 'Space');
    await tabTo(guesser, new RegExp(`^Guess ${word}$`));
    await press(guesser, 'Enter');
    await expect.poll(() => announced(giver)).toContain(`found ${word}`);
    await expect.poll(() => announced(guesser)).toContain(`${word} is an agent!`);
    // The focus comes back to the card, so that the next guess starts from there.
    await expect
      .poll(() => guesser.page.evaluate('document.activeElement.ariaLabel'))
      .toBe(await labelOf(guesser, card));
  }
}

test('a whole game and the next deal by keyboard alone, with each move announced', async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone()];
  await ada.skipOffer();
  await ada.visit();
  await ada.sees('Start a table');
  await tabTo(ada, /^Start a table/);
  await press(ada, 'Enter');
  await sam.page.goto(await ada.page.getByLabel('Invite link').inputValue());
  await sam.sees('Take my seat');
  await tabTo(sam, /^Take my seat$/);
  await press(sam, 'Enter');
  await ada.sees('Either of you may start');

  await tabTo(ada, /on your key/);
  await press(ada, 'i');
  await ada.sees('Swap this word');
  await press(ada, 'Escape');
  await expect.poll(() => ada.page.evaluate('document.activeElement.ariaLabel')).toBe(await labelOf(ada, 0));

  await turn(ada, sam);
  await turn(sam, ada);
  for (const player of [ada, sam]) expect(await announced(player)).toContain('All 15 agents found');
  await ada.control('Play again').waitFor();
  await tabTo(ada, /^Play again$/);
  await press(ada, 'Enter');
  await ada.sees('Either of you may start');
  await expect.poll(() => ada.page.evaluate('document.activeElement.matches(".card")')).toBe(true);
  await sam.page.getByRole('status').getByText('A new game has begun').waitFor();
});
