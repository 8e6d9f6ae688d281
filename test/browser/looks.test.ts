import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type Phone, SIZES } from '../support/browser.js';
import { CLUE } from '../support/players.js';
import { layoutFaults } from './layout.js';
import { useBrowser } from './stage.js';

const { stage, pair } = useBrowser();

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
        const { x, y } = document.querySelectorAll('.card')[card].getBoundingClientRect();
        const { data } = canvas.getImageData(Math.round(x), Math.round(y), 64, 68);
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
  const { ada, sam } = await pair();
  const [[found, agent], [assassin], [missed, bystander, twin]] = [
    await ada.open('agent'),
    await ada.open('assassin'),
    await ada.open('bystander'),
  ];
  await ada.play(CLUE);
  await sam.play({ type: 'guess', card: found });
  await sam.play({ type: 'guess', card: missed });
  await ada.sees('8 turns left');
  // Different words would make any two cards differ.
  await ada.page.evaluate(
    "for (const word of document.querySelectorAll('.word')) word.style.visibility = 'hidden'; document.activeElement.blur()",
  );

  const session = await ada.page.context().newCDPSession(ada.page);
  async function check(sight: string) {
    for (const { pair, share } of await differences(ada, { agent, assassin, bystander, found, missed, twin })) {
      if (pair === 'bystander and twin') expect(share, `${sight}: two plain cards`).toBeLessThan(0.04);
      else expect(share, `${sight}: ${pair}`).toBeGreaterThan(0.04);
    }
  }
  for (const colorScheme of ['light', 'dark'] as const) {
    await ada.page.emulateMedia({ colorScheme });
    for (const type of ['protanopia', 'deuteranopia', 'tritanopia', 'achromatopsia'] as const) {
      await session.send('Emulation.setEmulatedVisionDeficiency', { type });
      await check(`${colorScheme} ${type}`);
    }
  }
  await session.send('Emulation.setEmulatedVisionDeficiency', { type: 'none' });
  await ada.page.emulateMedia({ forcedColors: 'active' });
  await check('forced colours');
});

test('each player has the page in their own language, and every language fits a small phone', {
  timeout: 240_000,
}, async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone({ locale: 'de-AT' })];
  await sam.page.goto(await ada.startTable());
  await sam.page.locator('[type=submit]').click();
  await sam.card(0).waitFor();
  expect(await sam.page.getAttribute('html', 'lang')).toBe('de');
  await ada.sees('Either of you may start');

  async function inEveryLanguage(moment: string) {
    await sam.page.locator('.bar .button').first().click();
    await sam.page.locator('.menu > div:last-child .button').nth(1).click();
    for (const language of ['ru', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'de']) {
      await sam.page.getByRole('combobox').selectOption(language);
      await sam.page.locator(`html[lang=${language}]`).waitFor();
      for (const size of ['sideways', 'upright'] as const) {
        await sam.page.setViewportSize(SIZES[size]);
        const faults = await layoutFaults(sam.page);
        expect.soft(faults, `${moment}, ${language}, ${size}: ${faults}`).toEqual([]);
      }
    }
    for (let open = 2; open > 0; open--) await sam.page.getByRole('dialog').last().locator('header .button').click();
  }

  await ada.play({ type: 'new-game', settings: { packs: ['ru', 'de'], rules: { turns: 11, mistakes: 2 } } });
  await sam.sees(/11/);
  await inEveryLanguage('giving a clue');
  await ada.play(CLUE);
  await sam.sees('zzyzx');
  await inEveryLanguage('guessing');
  await sam.play({ type: 'guess', card: (await ada.open('assassin'))[0] });
  await sam.page.locator('.stamp').waitFor();
  await inEveryLanguage('the end');
});

test('an invite link leads to a playable board within its budget, and nothing leaves for another origin', async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone()];
  const link = await ada.startTable();
  const requests = [];
  sam.page.on('requestfinished', (request) => requests.push(request));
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
