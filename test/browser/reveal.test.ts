import { expect, test } from 'vitest';
import type { Phone } from '../support/browser.js';
import { CLUE } from '../support/players.js';
import { seatPair } from '../support/tours.js';
import { cardsOn, labelOf, oneScreen } from './board-scenes.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();
const MOTION = { reducedMotion: 'no-preference' } as const;

interface Frame {
  readonly stage: 'still' | 'lifted' | 'turning';
  /** All that could tell the outcome: the bank, the prompt, the stamp, the announcement, the cards, the tab. */
  readonly told: string;
  readonly motion?: string;
  readonly portrait?: string;
  readonly buzz?: string;
}

/** Notes every change to the page, and every vibration, from now on. */
const FILM = `window.film = [];
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  window.shoot = (buzz) => {
    const turning = document.querySelector('.turning');
    film.push({
      stage: document.querySelector('.lifted') ? 'lifted' : turning ? 'turning' : 'still',
      told: JSON.stringify([
        document.title,
        document.querySelector('main').className,
        all('.meters, .headline h2, .notices, .leftovers, .stamp, [data-moves], .side-log', (part) => part.textContent),
        all('.board button', (card) => card.className + card.ariaLabel),
      ]),
      motion: turning ? getComputedStyle(turning).animationName : undefined,
      portrait: turning?.querySelector('.portrait').innerHTML,
      buzz,
    });
  };
  new MutationObserver(() => shoot()).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  navigator.vibrate = (pattern) => shoot(String(pattern));`;

/** Plays the selected word, and gives what each phone showed of it. */
async function filmGuess(guesser: Phone, giver: Phone, muted?: Phone): Promise<Frame[][]> {
  const phones = [guesser, giver];
  for (const { page } of phones) await page.evaluate('film.length = 0; shoot()');
  await guesser.tap(/^Guess /);
  const ended = `film.some(({ stage }) => stage === 'turning') && film.at(-1).stage === 'still'`;
  return Promise.all(
    phones.map(async (phone) => {
      const done = phone === muted ? ended : `${ended} && film.some(({ buzz }) => buzz)`;
      await expect.poll(() => phone.page.evaluate(done), { interval: 200 }).toBe(true);
      return phone.page.evaluate<Frame[]>('film');
    }),
  );
}

test('on both phones a guess lifts, holds and turns, and nothing tells its outcome before that', async () => {
  const { phone } = await stage();
  const [ada, sam] = await seatPair({ phone: () => phone(MOTION) });
  const outcomes: Frame[][] = [];
  await ada.play(CLUE);
  for (const { page } of [ada, sam]) await page.evaluate(`{ ${FILM} }`);
  // A notice that went by itself would be taken for news of the guess.
  await ada.page.locator('.notice').waitFor({ state: 'detached' });

  for (const [identity, guesser, giver] of [
    ['agent', sam, ada],
    ['bystander', sam, ada],
    ['assassin', ada, sam],
  ] as const) {
    if (identity === 'assassin') {
      await sam.tap('Turn the sound off');
      await sam.play(CLUE);
      for (const each of [ada, sam]) await each.page.locator('.slip').waitFor();
    }
    await guesser.control('Tap a word').waitFor();
    await guesser.pick((await giver.open(identity))[0]);
    await guesser.control(/^Guess /).waitFor();
    const films = await filmGuess(guesser, giver, identity === 'assassin' ? sam : undefined);
    for (const film of films) {
      const turned = film.findIndex((frame) => frame.stage === 'turning');
      const held = film.slice(0, turned + 1).filter((frame) => frame.stage !== 'still');
      expect(held[0].stage, identity).toBe('lifted');
      // Confirming takes away the guesser's hint about the word that was selected, and that is all.
      const [before, during] = [film[0], held[0]].map(({ told }) =>
        told.replace(/"[^"]*(Tap a word,|on your key, but)[^"]*"/, ''),
      );
      expect(during, identity).toBe(before);
      expect(new Set(held.map(({ told, buzz }) => `${told} ${buzz}`)).size, identity).toBe(1);
      expect(film.at(-1).told).not.toBe(held[0].told);
    }
    outcomes.push(films[0]);
    if (identity === 'assassin') expect(films[1].filter(({ buzz }) => buzz)).toEqual([]);
  }
  for (const own of ['motion', 'portrait', 'buzz'])
    expect(new Set(outcomes.map((film) => film.find((frame) => frame[own])[own])).size, own).toBe(3);
});

test('a reveal loses no tap, holds back no state, and stays out of the next game', async () => {
  const { ada, sam } = await oneScreen(await stage(), { settings: { rules: { turns: 1 } } }, MOTION);
  await ada.play(CLUE);
  await sam.play({ type: 'guess', card: (await ada.open('bystander'))[0] });
  await sam.sees('No more clues');
  const [first, second] = await cardsOn(ada, 'agent', sam, 'bystander');
  const [theirs] = await cardsOn(ada, 'agent', sam, 'agent');
  await sam.pick(first);
  await sam.control(/^Guess /).waitFor();

  // With the page's clock stopped, the partner's card stays lifted for as long as the test needs.
  await sam.page.clock.install();
  await sam.page.clock.pauseAt(Date.now() + 2000);
  await ada.play({ type: 'guess', card: theirs });
  await sam.page.locator('.lifted').waitFor();
  await sam.control(/^Guess /).press('Enter');
  await expect.poll(async () => (await ada.look()).game.found).toBe(2);
  await sam.card(second).press('Enter');
  await sam.page.clock.runFor(100);
  expect(await sam.page.locator('.agents').innerText()).toBe('Agents 0/15');
  // This side's own guess is still to be shown, so another would be aimed at a board that is out of date.
  expect(await sam.page.locator('.guess').isDisabled()).toBe(true);
  await sam.page.clock.resume();
  await sam.control(/^Guess /).press('Enter');
  await sam.sees('Agents 3/15');
  expect(await labelOf(sam, second)).toContain('found');

  // Joins the next game the instant it is offered, while the assassin is still on show.
  await sam.page.evaluate(`new MutationObserver(() => {
    [...document.querySelectorAll('.dock .primary')].find((button) => button.textContent === 'Join it')?.click();
    window.strayed ||= Boolean(document.querySelector('.play:has(.clue-word) .turning'));
  }).observe(document, { subtree: true, childList: true, characterData: true })`);
  await ada.play({ type: 'guess', card: (await sam.open('assassin'))[0] });
  await ada.play({ type: 'new-game' });
  await sam.sees('Either of you may start');
  expect(await sam.page.evaluate('strayed')).toBe(false);
});
