import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { httpTransport, Lobby } from '../../src/client/index.js';
import { CLUE, must, Player } from '../support/players.js';
import { relayTo } from '../support/relay.js';
import { serve } from '../support/server-process.js';
import type { Engine } from './engine.js';
import { firefox } from './firefox.js';
import { webkit } from './webkit.js';

/** WebKitGTK's window goes no narrower than 447 px. */
const UPRIGHT = [450, 760] as const;
const SIDEWAYS = [760, 400] as const;
/** The page takes a quicker second tap in the same place for a slip. */
const BETWEEN_TAPS_MS = 460;

const control = (name: string) =>
  `[...document.querySelectorAll('a, button')].findLast((each) => each.getClientRects().length && !each.disabled &&
    (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(${JSON.stringify(name)}))`;
const one = (selector: string) => `document.querySelector('${selector}')`;
const card = (index: number) => `document.querySelectorAll('.board button')[${index}]`;

/** The middle of an element, once it has stopped moving and nothing covers it. */
const middleOf = (element: string) => `(async (target) => {
  if (!target) return null;
  target.scrollIntoView({ block: 'nearest' });
  const before = target.getBoundingClientRect();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const { x, y, width, height } = target.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return y === before.y && target.contains(document.elementFromPoint(...middle)) ? middle : null;
})(${element})`;

/** How much of its card's width the widest word takes. */
const WIDEST_WORD = `Math.max(...[...document.querySelectorAll('.card .word')].map((word) => {
  const letters = document.createRange();
  letters.selectNodeContents(word);
  return letters.getBoundingClientRect().width / word.closest('.card').getBoundingClientRect().width;
}))`;
const CLUE_IS_BESIDE_BOARD = `${one('.headline')}.getBoundingClientRect().left >= ${one('.board')}.getBoundingClientRect().right`;

function handsOn(browser: Engine, name: string) {
  const shows = (expression: string) => expect.poll(() => browser.evaluate(expression), { message: expression });
  async function press(element: string) {
    await sleep(BETWEEN_TAPS_MS);
    let middle: [number, number];
    await expect
      .poll(async () => (middle = await browser.evaluate(middleOf(element))), { message: element })
      .toBeTruthy();
    await browser.click(...middle);
  }
  return {
    shows,
    press,
    tap: (label: string) => press(control(label)),
    /** With `DUET_SCREENSHOTS=FOLDER`, it also saves the screen there. */
    async sees(text: string) {
      await shows('document.body.textContent').toContain(text);
      expect(await browser.evaluate('document.documentElement.scrollWidth - innerWidth'), text).toBeLessThanOrEqual(0);
      const folder = process.env.DUET_SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `${name} ${text}.png`), await sleep(1500).then(browser.screenshot));
    },
    async clue(text: string) {
      await press(one('.clue-word'));
      await browser.type(text);
      await press(control('Send'));
    },
  };
}

for (const { name, needs, isInstalled, open } of [webkit, firefox]) {
  if (!isInstalled) console.warn(`The tour in ${name} is skipped. It needs ${needs}.`);

  test.skipIf(!isInstalled)(
    `a game, its debrief, the map and one phone work in ${name}`,
    { timeout: 240_000 },
    async () => {
      const server = await serve();
      const browser = await open();
      const { shows, press, tap, sees, clue } = handsOn(browser, name);
      await browser.resize(...UPRIGHT);
      // WebKit runs the script without waiting for the style sheet.
      const relay = await relayTo(server.port);
      relay.holdsBack = /^GET \S+game-\S+css /;
      await browser.visit(relay.origin);
      await browser.evaluate(
        `void (window.errors = [], addEventListener('error', ({ message }) => errors.push(message)))`,
      );

      await tap('Start a table');
      await sees('Invite your partner');
      await shows(`${one('input[readonly]')}?.value`).toContain('#/join/');
      const link: string = await browser.evaluate(`${one('input[readonly]')}.value`);
      const transport = httpTransport(server.origin, null);
      const { table, token } = await must(new Lobby(transport).join(link.split('/').at(-1)));
      const partner = new Player(transport, table, token);

      await sees('Either of you may start');
      const hasLongWord = (await partner.look()).game.words.some((word) => word.length > 7);
      await shows(WIDEST_WORD).toSatisfy((share) => share > (hasLongWord ? 0.8 : 0.5) && share < 1);
      await clue('zzyzx 2');
      await sees('is guessing');
      const { game } = await partner.look();
      expect(game.log[0].clue).toMatchObject({ word: 'zzyzx', count: 2 });
      await partner.play({ type: 'penalty' });
      const mine: string = await browser.evaluate(
        `fetch('api/tables/${table}').then((got) => got.json()).then(({ game }) => game.face)`,
      );
      await partner.play({ type: 'guess', card: mine.indexOf('.') });
      await partner.play(CLUE);

      await sees('Tap a word');
      await browser.resize(...SIDEWAYS);
      await shows(CLUE_IS_BESIDE_BOARD).toBe(true);
      await press(card((await partner.open('agent'))[0]));
      await tap('Guess ');
      await sees('is an agent!');
      await browser.resize(...UPRIGHT);
      await shows(CLUE_IS_BESIDE_BOARD).toBe(false);
      await press(card((await partner.open('assassin'))[0]));
      await tap('Guess ');
      await sees('Mission failed');

      await tap('Debrief');
      await sees('picked');
      await tap('Our table');
      await tap('Not now');
      await tap('Next city');
      await sees('Open missions');
      await shows(`document.querySelectorAll('svg path').length`).toBeGreaterThan(20);

      await browser.evaluate(`void (location.hash = '')`);
      await tap('More');
      await tap('Share one phone');
      await sees('For Player 1 only');
      await tap('I am Player 1');
      await clue('zzyzx 1');
      await sees('My key');
      expect(await browser.evaluate('errors')).toEqual([]);
    },
  );
}
