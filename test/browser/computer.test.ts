import type { Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();

test('in sudden death the computer waits until it is told to go', async () => {
  const ada = await (await stage()).phone();
  await ada.visit();
  await ada.tap('Play with the computer');
  await ada.tap('Play now');
  await ada.card(0).waitFor();
  await ada.play({ type: 'new-game', settings: { rules: { turns: 1 } } });
  await ada.sees('Last turn');
  await ada.tap('You start, computer');
  await ada.tap('Penalty');
  await ada.tap('Spend a turn');
  await ada.tap('Dismiss');
  await ada.sees('Play what you know; the computer waits');
  const guessers = async () => (await ada.view()).game.log[1].guesses.map(({ by }) => by);
  await ada.control('Your turn, computer').click({ trial: true });
  expect(await guessers()).toEqual([]);
  await ada.tap('Your turn, computer');
  await expect.poll(guessers).toContain('b');
  await ada.sees(/Computer found|Mission failed/);
});

test('the download shows progress, can be cancelled, says why it failed, and a stuck move can be asked for again', async () => {
  const ada = await (await stage()).phone();
  let network: (route: Route) => unknown;
  await ada.page.context().route('**/knowledge/**', (route) => network(route));
  const download = () => ada.tap(/^Play on this device/);
  await ada.visit();
  await ada.tap('Play with the computer');
  await ada.sees(/One download of \d+ MB/);

  let served = 0;
  network = (route) => served++ === 0 && route.continue();
  await download();
  await expect.poll(() => ada.page.locator('progress').evaluate((bar) => bar.position)).toBeGreaterThan(0);
  await ada.tap('Cancel');
  network = (route) => route.abort();
  await download();
  await ada.sees('The download broke off');
  network = (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Sign in to the hotel’s network</h1>' });
  await download();
  await ada.sees('Something else came in place');
  network = (route) => route.continue();
  await download();
  await ada.control('You start, computer').waitFor();

  // The browser has cleared the computer's files, and they cannot be had.
  network = (route) => route.abort();
  await ada.page.evaluate(
    'new Promise((done) => { indexedDB.deleteDatabase("duet-knowledge").onsuccess = () => done(); })',
  );
  await ada.page.reload();
  await ada.tap('You start, computer');
  await ada.sees('The computer could not make its move');
  network = (route) => route.continue();
  await ada.tap('Try again');
  await ada.sees('Your turn to guess');
});
