import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { httpTransport, Lobby } from '../../src/client/index.js';
import { CLUE, must, Player } from '../support/players.js';
import { serve } from '../support/server-process.js';

async function runBot(...args: string[]) {
  const bot = spawn(process.execPath, ['examples/bot.js', ...args]);
  onTestFinished(() => void bot.kill());
  const [[status], stdout, stderr] = await Promise.all([once(bot, 'exit'), text(bot.stdout), text(bot.stderr)]);
  return { status, stdout, stderr };
}

async function newTable() {
  const { origin } = await serve();
  const transport = httpTransport(origin);
  const { table, token, invite } = await must(new Lobby(transport).create());
  return { me: new Player(transport, table, token), linkTo: (ticket = invite) => `${origin}/#/join/${ticket}` };
}

test('two example bots join by link and win together', async () => {
  const { me, linkTo } = await newTable();
  const { ticket } = await must(me.ticket({ kind: 'recovery' }));
  const won = { status: 0, stdout: 'We won, with 15 agents found.\n', stderr: '' };
  expect(await Promise.all([runBot(linkTo()), runBot(linkTo(ticket))])).toEqual([won, won]);
  expect((await me.look()).game.phase).toBe('won');
});

test('the bot guesses on a clue that it cannot read, and leaves when its table is deleted', async () => {
  const { me, linkTo } = await newTable();
  // Its blind guess is the first card, and an assassin there would end the game.
  while ((await me.look()).game.face[0] !== 'G') await me.play({ type: 'new-game' });
  await me.play(CLUE);
  const bot = runBot(linkTo());
  await expect.poll(async () => (await me.look()).game.giver, { timeout: 60_000 }).toBe('b');
  expect((await me.look()).game.log[0]).toMatchObject({ guesses: [{ by: 'b', card: 0 }], end: 'stop' });
  await must(me.deleteTable());
  expect(await bot).toMatchObject({ status: 1, stderr: expect.stringContaining('no seat') });
});

test('the bot says what is wrong with its link', async () => {
  const { linkTo } = await newTable();
  expect(await runBot()).toMatchObject({ status: 1, stderr: expect.stringContaining('Usage') });
  expect(await runBot(linkTo('wrong'))).toMatchObject({ status: 1, stderr: expect.stringContaining('invite') });
});
