import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { httpTransport, Lobby } from '../../src/client/index.js';
import { type Phone, SIZES } from '../support/browser.js';
import { CLUE, must, Player } from '../support/players.js';
import { cardsOn, oneScreen } from './board-scenes.js';
import { layoutFaults } from './layout.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();

/** For each two cards, the share of their pixels that differ plainly in brightness. Hue counts for nothing. */
async function differences(phone: Phone, cards: Record<string, number>) {
  const picture = (await phone.page.screenshot()).toString('base64');
  return phone.page.evaluate(
    async ({ picture, cards }) => {
      const bitmap = await createImageBitmap(
        new Blob([Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0))]),
      );
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      canvas.drawImage(bitmap, 0, 0);
      const greys = Object.entries(cards).map(([name, card]) => {
        const { x, y } = document.querySelectorAll('.board button')[card].getBoundingClientRect();
        const { data } = canvas.getImageData(Math.round(x), Math.round(y), 66, 60);
        const grey = (pixel: number) => 0.3 * data[4 * pixel] + 0.59 * data[4 * pixel + 1] + 0.11 * data[4 * pixel + 2];
        return { name, pixels: Array.from({ length: data.length / 4 }, (_, pixel) => grey(pixel)) };
      });
      return greys.flatMap((one, index) =>
        greys.slice(index + 1).map((other) => ({
          pair: `${one.name} and ${other.name}`,
          share:
            one.pixels.filter((grey, pixel) => Math.abs(grey - other.pixels[pixel]) > 50).length / one.pixels.length,
        })),
      );
    },
    { picture, cards },
  );
}

test('the kinds of card differ under every kind of colour blindness, and in forced colours', async () => {
  const { ada, sam } = await oneScreen(await stage());
  const [found, agent] = await sam.open('agent');
  const [assassin] = await sam.open('assassin');
  const [missed, closed, bystander, twin] = await cardsOn(ada, 'bystander', sam, 'bystander');
  await sam.play(CLUE);
  for (const card of [found, missed]) await ada.play({ type: 'guess', card });
  await ada.play(CLUE);
  await sam.play({ type: 'guess', card: closed });
  await sam.sees('7 turns left');
  // Different words would make any two cards differ.
  await sam.page.evaluate(
    "for (const word of document.querySelectorAll('.word')) word.style.visibility = 'hidden'; document.activeElement.blur()",
  );

  const session = await sam.page.context().newCDPSession(sam.page);
  async function check(sight: string) {
    for (const { pair, share } of await differences(sam, { agent, assassin, bystander, found, missed, closed, twin })) {
      if (pair === 'bystander and twin') expect(share, `${sight}: two plain cards`).toBeLessThan(0.05);
      else expect(share, `${sight}: ${pair}`).toBeGreaterThan(0.05);
    }
  }
  for (const colorScheme of ['light', 'dark'] as const) {
    await sam.page.emulateMedia({ colorScheme });
    for (const type of ['protanopia', 'deuteranopia', 'tritanopia', 'achromatopsia'] as const) {
      await session.send('Emulation.setEmulatedVisionDeficiency', { type });
      await check(`${colorScheme} ${type}`);
    }
  }
  await session.send('Emulation.setEmulatedVisionDeficiency', { type: 'none' });
  await sam.page.emulateMedia({ forcedColors: 'active' });
  await check('forced colours');
});

test('each player has the page in their own language, and every language fits a small phone', async () => {
  const { server, phone } = await stage();
  const transport = httpTransport(server.origin);
  const settings = { packs: ['ru', 'de'], rules: { turns: 11, mistakes: 2 } };
  const { table, token, invite } = await must(new Lobby(transport).create({ name: 'Ada', settings }));
  const [ada, sam] = [new Player(transport, table, token), await phone({ locale: 'de-AT' })];
  await sam.visit(`#/join/${invite}`);
  await sam.press(sam.page.locator('[type=submit]'));
  await sam.card(0).waitFor();
  expect(await sam.page.getAttribute('html', 'lang')).toBe('de');

  async function inEveryLanguage(moment: string) {
    await sam.press(sam.page.locator('.bar .button').first());
    await sam.press(sam.page.locator('dialog nav > button').last());
    for (const language of ['ru', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'de']) {
      await sam.page.getByRole('dialog').getByRole('combobox').selectOption(language);
      await sam.page.locator(`html[lang=${language}]`).waitFor();
      for (const size of ['sideways', 'upright'] as const) {
        await sam.page.setViewportSize(SIZES[size]);
        const faults = await layoutFaults(sam.page);
        expect.soft(faults, `${moment}, ${language}, ${size}: ${faults}`).toEqual([]);
      }
    }
    for (let open = 2; open > 0; open--) await sam.press(sam.page.locator('dialog header .button').last());
  }

  await inEveryLanguage('giving a clue');
  await ada.play(CLUE);
  await sam.page.locator('.guess').waitFor();
  await inEveryLanguage('guessing');
  await sam.play({ type: 'guess', card: (await ada.open('bystander'))[0] });
  await sam.play(CLUE);
  await sam.page.locator('.dock:not(.mine) .clue-word').waitFor();
  await inEveryLanguage('waiting');
  await ada.play({ type: 'guess', card: (await sam.open('assassin'))[0] });
  await ada.play({ type: 'new-game' });
  await sam.page.locator('.ended .detail').waitFor();
  await inEveryLanguage('the end');
});

test('on a desktop the clue is above the board, and turning a phone with a clue on show moves it beside', async () => {
  const { ada, sam } = await oneScreen(await stage());
  await ada.play(CLUE);
  async function placeOfClue(size: keyof typeof SIZES) {
    await sam.page.setViewportSize(SIZES[size]);
    const [clue, board] = [
      await sam.page.locator('.slip').boundingBox(),
      await sam.page.getByRole('grid').boundingBox(),
    ];
    return clue.x > board.x + board.width ? 'beside' : clue.y < board.y ? 'above' : 'below';
  }
  expect([await placeOfClue('upright'), await placeOfClue('sideways'), await placeOfClue('desktop')]).toEqual([
    'below',
    'beside',
    'above',
  ]);
});

test('a wake lock that is refused is asked for again on a tap, and a browser that is too old gets a sentence', async () => {
  const { server, phone } = await stage();
  async function safari() {
    const opened = await phone();
    await opened.page.addInitScript(`navigator.wakeLock = {
      async request() {
        if (!window.willing) throw new DOMException('', 'NotAllowedError');
        window.locks = (window.locks ?? 0) + 1;
        return { released: false, release() {} };
      },
    }`);
    return opened;
  }
  const { sam } = await oneScreen({ server, phone: safari });
  await sam.page.evaluate('window.willing = true');
  for (const number of ['1', '2', '3']) await sam.tap(number);
  expect(await sam.page.evaluate('window.locks')).toBe(1);

  const old = await (await stage('127.0.0.1')).phone();
  await old.page.route('**/*.css', async (route) => {
    const css = await (await fetch(route.request().url())).text();
    await route.fulfill({ contentType: 'text/css', body: css.replaceAll('color-mix(', 'unheard-of(') });
  });
  await old.visit();
  await old.sees('This browser is too old');
  expect(await old.page.locator('#app').innerHTML()).toBe('');
});

test('an invite link leads to a playable board within its budget, and nothing leaves for another origin', async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone()];
  const link = await ada.startTable();
  const requests = [];
  sam.page.on('requestfinished', (request) => requests.push(request));
  // What is fetched ahead some seconds later is not on the way, so long timers are left out.
  await sam.page.addInitScript(`const later = setTimeout;
    window.setTimeout = (task, wait, ...rest) => (wait >= 3000 ? 0 : later(task, wait, ...rest))`);
  await sam.join(link);
  await sam.sees('Either of you may start');
  await sam.page.evaluate('document.fonts.ready.then(() => {})');

  let [code, all] = [0, 0];
  for (const request of requests) {
    const { responseBodySize, responseHeadersSize } = await request.sizes();
    const headers = (await request.response()).headers();
    expect(request.url().startsWith(sam.origin)).toBe(true);
    all += responseBodySize + responseHeadersSize;
    if (!/\.(js|css)$/.test(request.url())) continue;
    code += responseBodySize;
    expect(headers).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });
  }
  expect(code).toBeGreaterThan(10_000);
  expect(code).toBeLessThan(60_000);
  expect(all).toBeLessThan(150_000);
});

test('the manifest makes the page installable', () => {
  const built = (file: string) => readFileSync(new URL(`../../dist/web/${file}`, import.meta.url));
  const manifest = JSON.parse(built('manifest.webmanifest').toString());
  expect(manifest).toMatchObject({ name: 'Duet', display: 'standalone', start_url: './' });
  // A PNG's width is at byte 16.
  expect(manifest.icons.map(({ src }) => built(src).readUInt32BE(16))).toEqual([192, 512]);
});
