import { expect, test } from 'vitest';
import { CITIES } from '../../src/core/campaign/index.js';
import { win, withAda } from './scenes.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();

test('a mission is played with the words chosen for it, and a win stamps the city and leads on', async () => {
  const { ada, sam } = await withAda(await stage());
  const fetched: string[] = [];
  sam.page.on('request', (request) => fetched.push(request.url()));
  await sam.goTo('campaign');
  await sam.page.getByLabel('Look at any city').selectOption('Berlin');
  await sam.sees('To get here, win one of these: Prague');
  await sam.tap('Close');
  await sam.press(sam.page.locator('.pin.open'));
  await sam.sees('Charles Bridge');
  expect(fetched.filter((url) => /tokyo|sydney/.test(url))).toEqual([]);
  await sam.page.getByText('Words: English').click();
  await sam.page.getByRole('combobox', { name: /^Language/ }).selectOption('de');
  await sam.tap('Start the mission');
  await sam.sees('Mission: Prague');
  expect((await ada.look()).game.language).toBe('de');

  await sam.goTo('campaign');
  await sam.tap(/^Prague Under way/);
  await sam.tap('Continue the mission');
  await win(ada, sam);
  await sam.sees('Mission complete');
  // Ada is quicker, and that does not cost Sam the stamp.
  await ada.play({ type: 'new-game' });
  await sam.sees('A new game has begun');
  await sam.tap('Stamp the passport');
  await sam.sees('1/26 won');
  expect(await sam.page.locator('.known.fresh').count()).toBe(3);

  // Both are on their way to Berlin, and Ada is there first.
  await sam.tap('On to Berlin');
  await sam.control('Start the mission').waitFor();
  const { game } = await ada.play({ type: 'new-game', mode: { kind: 'mission', city: 'Berlin' } });
  await sam.tap('Continue the mission');
  await sam.sees('11 turns left');
  await sam.sees('2 mistakes left');
  expect((await sam.view()).game).toMatchObject({ id: game.id, language: 'de' });
});

test('the map pans and zooms, two who start a mission at once get one game, and there is an ending', async () => {
  const set = await stage();
  let beforeDeal: () => Promise<unknown>;
  async function phone() {
    const opened = await set.phone();
    await opened.page.routeWebSocket(/socket/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage(async (frame) => {
        if (String(frame).includes('new-game')) await beforeDeal();
        server.send(frame);
      });
    });
    return opened;
  }
  const { ada, sam } = await withAda({ ...set, phone });
  await sam.goTo('campaign');
  const position = () => sam.page.locator('.map > svg > g').first().getAttribute('transform');
  const start = await position();
  await sam.page.mouse.move(200, 300);
  await sam.page.mouse.down();
  await sam.page.mouse.move(120, 260);
  await sam.page.mouse.up();
  await expect.poll(position).not.toBe(start);
  const scale = async () => Number(/scale\((.+)\)/.exec(await position())[1]);
  const before = await scale();
  await sam.tap('Zoom in');
  await expect.poll(scale).toBeGreaterThan(before);

  const dealt: string[] = [];
  beforeDeal = async () =>
    dealt.push((await ada.play({ type: 'new-game', mode: { kind: 'mission', city: 'Prague' } })).game.id);
  await sam.tap(/^Prague/);
  await sam.tap('Start the mission');
  await sam.card(0).waitFor();
  expect(dealt).toEqual([(await sam.view()).game.id]);

  // In Europe the pins lie so close that their reaches overlap.
  await ada.play({ type: 'new-game' });
  for (const city of ['Prague', 'Berlin', 'Cairo', 'Moscow']) await ada.play({ type: 'mark-city', city, won: true });
  await sam.goTo('campaign');
  await sam.sees('4/26 won');
  await sam.page.reload();
  for (const city of ['Berlin', 'Paris']) {
    const dot = sam.page.locator('.pin', { hasText: city }).locator('.dot');
    const { x, y, width, height } = await dot.boundingBox();
    await sam.page.mouse.click(x + width / 2, y + height / 2);
    expect(await sam.page.locator('dialog h2').textContent()).toBe(city);
    await sam.page.keyboard.press('Escape');
    await sam.page.waitForTimeout(500);
  }

  for (const { name } of CITIES) await ada.play({ type: 'mark-city', city: name, won: true });
  await sam.goTo('home');
  await sam.tap(/^Case closed/);
  await sam.sees('every agent brought home');
});
