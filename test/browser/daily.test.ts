import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/core/progress/index.js';
import { CLUE } from '../support/players.js';
import { lose, withAda } from './scenes.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();

test('the daily board is in the table’s language, and keeps its result and streak past midnight', async () => {
  const set = await stage();
  // The server's clock jumps a day at each signal, while it runs.
  const clock = `let ahead = Date.parse('2031-03-10T12:00Z') - Date.now(); const { now } = Date;
    Date.now = () => now() + ahead; process.on('SIGUSR2', () => { ahead += ${DAY_MS}; console.log('midnight'); });`;
  await set.server.stop();
  await set.server.start({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(clock)}` });
  const { server, ada, sam } = await withAda(set, { settings: { packs: ['de'] } });
  async function midnight() {
    server.output = '';
    server.child.kill('SIGUSR2');
    await expect.poll(() => server.output).toContain('midnight');
  }

  await sam.goTo('daily');
  await sam.tap('Play today’s board');
  await sam.card(0).waitFor();
  expect((await ada.look()).game.language).toBe('de');
  await lose(ada, sam);
  await sam.sees('Mission failed');

  // A page that was left open learns of the new day, though nothing has happened at the table.
  await sam.page.clock.install({ time: '2031-03-11T12:00Z' });
  await sam.goTo('daily');
  await sam.sees('was an assassin');
  await sam.control('Mar 10, 2031: Lost').waitFor();
  await midnight();
  await sam.page.clock.fastForward(15_000);
  await sam.page.getByRole('radio', { name: 'English' }).check();
  await sam.tap('Play today’s board');
  await sam.card(0).waitFor();
  expect((await ada.play(CLUE)).game).toMatchObject({ language: 'en', mode: { day: '2031-03-11' } });

  await midnight();
  await sam.goTo('home');
  await sam.control(/^Today’s board Under way/).waitFor();
  await sam.goTo();
  await sam.guess((await ada.open('assassin'))[0]);
  await sam.sees('Mar 11, 2031 · 2 days in a row');
  await sam.goTo('daily');
  await sam.tap('Mar 11, 2031: Lost');
  await sam.sees('Mar 11, 2031 · 2 days in a row');
  await sam.tap('Debrief');
  await sam.sees('The board at the end');

  // A board that is dealt and never begun does not hide the next day's.
  await ada.play({ type: 'new-game', mode: { kind: 'daily' } });
  await midnight();
  await sam.goTo('daily');
  await sam.sees('Mar 13, 2031');
  await sam.control('Play today’s board').waitFor();
});
