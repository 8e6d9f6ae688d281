// Draws the README's picture: one written game, played on two phones.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../src/apps/server/server.js';
import { LAN_HOST, launchBrowser, Phone } from '../test/support/browser.js';
import { RiggedStore } from '../test/support/rigged-store.js';

/** Each word, with what it is on Ada's face and on Sam's. */
const BOARD = `WHALE:.G PIANO:G. SOCK:.. MOON:GG MIRROR:X.
  CROWN:.G APPLE:.. WOLF:G. CANDLE:.X ROCKET:G.
  DOCTOR:XX HONEY:GG SATELLITE:.. SHARK:.G CLOCK:..
  STAR:G. TRAIN:.G LADDER:.. DRUM:G. KNIGHT:XG
  PENCIL:.. SNOW:GX BEE:.G TENT:.. CASTLE:GG`.split(/\s+/);
const words = BOARD.map((card) => card.slice(0, -3));
const face = (at: number): string => BOARD.map((card) => card.at(at)).join('');
const cardsOf = (names: string): number[] => names.split(' ').map((name) => words.indexOf(name));

const data = mkdtempSync(join(tmpdir(), 'duet-picture-'));
const store = new RiggedStore({ words, key: { a: face(-2), b: face(-1) } });
const server = await startServer({ port: 0, host: '127.0.0.1', data, rateLimit: false, logLevel: 'silent' }, { store });
const browser = await launchBrowser();
const shots: string[] = [];

async function open(): Promise<Phone> {
  const options = { viewport: { width: 375, height: 700 }, deviceScaleFactor: 2 };
  const phone = await Phone.open(browser, `http://${LAN_HOST}:${new URL(server.origin).port}`, options);
  await phone.skipOffer();
  return phone;
}

async function shoot({ page }: Phone): Promise<void> {
  for (const notice of await page.getByRole('button', { name: 'Dismiss' }).all()) await notice.click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  shots.push((await page.screenshot()).toString('base64'));
}

async function guess(guesser: Phone, picked: string): Promise<void> {
  for (const card of cardsOf(picked)) await guesser.play({ type: 'guess', card });
  if ((await guesser.view()).game.phase === 'guess') await guesser.play({ type: 'stop' });
}

async function turn(giver: Phone, guesser: Phone, word: string, meant: string, picked = meant): Promise<void> {
  await giver.play({ type: 'clue', word, count: cardsOf(meant).length, intended: cardsOf(meant) });
  await guess(guesser, picked);
}

try {
  const [ada, sam] = [await open(), await open()];
  const link = await ada.startTable();
  await ada.play({ type: 'rename', name: 'Ada' });
  await sam.join(link, 'Sam');
  await turn(ada, sam, 'space', 'MOON ROCKET STAR', 'ROCKET MOON SATELLITE');
  await turn(sam, ada, 'ocean', 'WHALE SHARK');

  await ada.sees('Your clue');
  await ada.clueField().fill('concert');
  for (const card of cardsOf('PIANO DRUM')) await ada.pick(card);
  await shoot(ada);
  await ada.tap('Send');
  await sam.sees('concert');
  await sam.guess(words.indexOf('PIANO'));
  await sam.pick(words.indexOf('DRUM'));
  await shoot(sam);

  await guess(sam, 'DRUM STAR');
  await turn(sam, ada, 'medieval', 'CASTLE KNIGHT CROWN');
  await turn(ada, sam, 'husky', 'WOLF SNOW');
  await turn(sam, ada, 'hive', 'HONEY BEE');
  await turn(sam, ada, 'station', 'TRAIN');
  await ada.tap('Debrief');
  await ada.page.getByText('and meant').first().click();
  await shoot(ada);
  await ada.goTo('campaign');
  await ada.sees('Open missions');
  await shoot(ada);

  const sheet = await browser.newPage({ deviceScaleFactor: 1 });
  const style = 'width: 375px; border: 8px solid #24201a; border-radius: 26px';
  const phones = shots.map((shot) => `<img src="data:image/png;base64,${shot}" style="${style}">`).join('');
  await sheet.setContent(`<div style="display: inline-flex; gap: 20px">${phones}</div>`);
  await sheet.locator('div').screenshot({ path: 'docs/duet.png', omitBackground: true });
} finally {
  await browser.close();
  await server.close();
  rmSync(data, { recursive: true });
}
