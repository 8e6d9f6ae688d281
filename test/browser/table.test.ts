import { expect, test } from 'vitest';
import { httpTransport, Lobby } from '../../src/client/index.js';
import { CLUE, must, Player } from '../support/players.js';
import { choose, download, shownLink, win, withAda } from './scenes.js';
import { useBrowser } from './stage.js';

const { stage, pair } = useBrowser();

test('between games the table opens at its own page, offers its link once, and moves by a file', async () => {
  const { server, phone } = await stage();
  const transport = httpTransport(server.origin);
  const mode = { kind: 'mission', city: 'Prague' } as const;
  const { table, token, invite } = await must(new Lobby(transport).create({ name: 'Ada', mode }));
  const sam = await phone();
  await sam.join(`${sam.origin}/#/join/${invite}`, 'Sam');
  await win(new Player(transport, table, token), sam);
  await sam.sees('Mission complete');
  await sam.visit();
  await sam.tap(/^Continue with Ada/);
  await sam.tap('Send it to myself');
  expect(await shownLink(sam)).toContain('#/recover/');
  await sam.tap('Close');
  for (const door of ['Play again', /^Next city: Berlin/, /^Today’s board/, /^Last debrief Won · Score 23/])
    await sam.control(door).waitFor();

  await sam.tap('Settings');
  const file = await download(sam, 'Export table');
  const mover = await (await stage()).phone();
  await mover.visit();
  await mover.tap('More');
  await choose(mover, 'Open a file', file.subarray(0, file.length / 2));
  await mover.sees('damaged or cut short');
  await mover.tap('Got it');
  await choose(mover, 'Open a file', file);
  await mover.tap('Sam');
  await mover.sees('Games won: 1 of 1');
  await mover.tap('Invite your partner');
  await mover.page.getByLabel('Invite link').waitFor();
  await mover.goTo('campaign');
  await mover.tap(/^Prague/);
  await mover.sees('1 attempt · Best score: 23');

  await sam.goTo('home');
  await sam.page.reload();
  await sam.tap('Play again');
  await sam.sees('Either of you may start');
  expect(await sam.page.getByRole('dialog').count()).toBe(0);
});

test('no game is replaced unasked, and abandoning needs the partner’s word unless they are away', async () => {
  const { ada, sam } = await pair();
  await ada.goTo('new');
  await ada.sees('Easy English');
  await sam.play({ type: 'new-game', mode: { kind: 'daily' } });
  await ada.sees('A new game has begun. Daily board.');
  await ada.tap('Deal');
  await ada.sees('Sam dealt a game (Daily board)');
  await ada.tap('Cancel');

  await ada.play(CLUE);
  await sam.sees('Your turn to guess');
  const { id } = (await ada.view()).game;
  await ada.tap('Deal');
  await ada.tap('Ask to abandon');
  await sam.tap('Answer');
  await sam.sees('no second attempt at the daily board');
  await sam.tap('Play on');
  await ada.sees('The game goes on');
  expect((await ada.view()).game.id).toBe(id);

  await sam.page.close();
  await ada.sees('Away');
  await ada.goTo('new');
  await ada.tap('Deal');
  await ada.sees('Sam is away and cannot be asked');
  await ada.tap('Abandon it');
  await ada.sees('Either of you may start');
});

test('the timer only nudges, pauses for both and survives a reload', async () => {
  const { ada, sam } = await withAda(await stage());
  await sam.goTo('options');
  await sam.page.getByLabel('Turn timer').selectOption('120');
  await sam.goTo();
  await sam.tap(/Pause the timer/);
  const timer = sam.page.getByRole('button', { name: /Pause the timer/, pressed: true });
  const shown = await timer.innerText();
  expect((await ada.look()).timer).toMatchObject({ seconds: 120, paused: true });
  await sam.page.reload();
  expect(await timer.innerText()).toBe(shown);
  await ada.play({ type: 'pause-timer', paused: false });
  await timer.waitFor({ state: 'detached' });
  await sam.page.clock.setSystemTime(Date.now() + 200_000);
  await sam.sees('Time is up');
  expect((await sam.view()).game).toMatchObject({ phase: 'clue', turnsLeft: 9 });
});
