import type { BrowserContextOptions } from 'playwright-core';
import { httpTransport, Lobby } from '../../src/client/index.js';
import type { Identity } from '../../src/core/engine/index.js';
import type { NewTable } from '../../src/protocol/replies.js';
import type { Phone } from '../support/browser.js';
import { WORDS } from '../support/games.js';
import { CLUE, must, Player } from '../support/players.js';
import type { Stage } from '../support/tours.js';

/** Sam on a phone, and Ada played by plain calls, for a test that looks at one screen only. The words are known. */
export async function oneScreen(
  { server, phone }: Omit<Stage, 'show'>,
  request: NewTable = {},
  options?: BrowserContextOptions,
) {
  const transport = httpTransport(server.origin);
  const { table, token, invite } = await must(new Lobby(transport).create({ name: 'Ada', words: WORDS, ...request }));
  const sam = await phone(options);
  await sam.skipOffer();
  await sam.join(`${sam.origin}/#/join/${invite}`, 'Sam');
  return { server, phone, ada: new Player(transport, table, token), sam };
}

type Seat = Pick<Phone | Player, 'play' | 'open'>;

/** A whole turn off screen: a clue, one agent, and its end. */
export async function playTurn(giver: Seat, guesser: Seat, clue = {}) {
  const [card] = await giver.open('agent');
  await giver.play({ ...CLUE, ...clue });
  await guesser.play({ type: 'guess', card });
  await guesser.play({ type: 'stop' });
  return card;
}

/** The open cards that are one thing on one seat's face and another on the other's, whatever key was dealt. */
export async function cardsOn(one: Seat, onOne: Identity, other: Seat, onOther: Identity) {
  const theirs = await other.open(onOther);
  return (await one.open(onOne)).filter((card) => theirs.includes(card));
}

/** What a screen reader says of a card. */
export const labelOf = (phone: Phone, card: number) => phone.card(card).getAttribute('aria-label');

/** The word of a card, as a sentence quotes it. */
export const wordOf = async (phone: Phone, card: number) => (await labelOf(phone, card)).split(',')[0].toUpperCase();

export const slipOf = async ({ page }: Phone) => (await page.locator('.slip').innerText()).replace(/\s+/g, ' ');

/** The face on the screen, as 25 letters. */
export async function faceOn(phone: Phone) {
  await phone.card(24).waitFor();
  const labels = await phone.page.locator('.board button').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  return labels.map((label) => (/agent on/.test(label) ? 'G' : /assassin on/.test(label) ? 'X' : '.')).join('');
}

/** Whether any face is in the page at all, seen or not. */
export async function holdsFace({ page }: Phone) {
  return /on your key|class="card (agent|assassin|muted)|agents left/.test(await page.locator('#app').innerHTML());
}

/** Two taps in one place, whatever the first has put there. */
export async function doubleTap(phone: Phone, name: string | RegExp) {
  const control = phone.control(name);
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const devTools = await phone.page.context().newCDPSession(phone.page);
  // The taps bring their own times, so that a busy machine cannot make two slow taps of them.
  const first = Date.now() / 1000 - 1;
  for (const timestamp of [first, first + 0.25]) {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      const point = { x: x + width / 2, y: y + height / 2 };
      await devTools.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1, timestamp });
    }
    await phone.page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)))');
  }
  await devTools.detach();
}
