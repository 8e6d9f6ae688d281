import type { BrowserContextOptions } from 'playwright-core';
import type { Phone } from '../browser.js';
import type { ServerProcess } from '../server-process.js';

/** A tour walks through some screens and shows each: to the screenshot script, or to the accessibility test. */
export interface Stage {
  readonly server: ServerProcess;
  phone(options?: BrowserContextOptions): Promise<Phone>;
  show(phone: Phone, name: string): Promise<void>;
}

export async function seatPair({ phone }: Pick<Stage, 'phone'>) {
  const [ada, sam] = [await phone(), await phone()];
  for (const player of [ada, sam]) await player.skipOffer();
  await sam.join(await ada.startTable(), 'Sam');
  await ada.card(0).waitFor();
  return [ada, sam];
}

/** One clue for all that is left of the giver's face. Only its last guess is made on the screen. */
export async function clearFace(giver: Phone, guesser: Phone, word: string) {
  const [last, ...others] = await giver.open('agent');
  await giver.play({ type: 'clue', word, count: 3, intended: [last, ...others.slice(0, 2)] });
  for (const card of others) await guesser.play({ type: 'guess', card });
  // A guess made on a screen that has not caught up would be refused.
  const { found } = (await guesser.view()).game;
  await guesser.page
    .locator('.cell > .found')
    .nth(found - 1)
    .waitFor();
  await guesser.guess(last);
}
