import { expect, test } from 'vitest';
import { Lobby } from '../../src/client/index.js';
import { CLUE, must, Player } from '../support/players.js';
import { shownLink, withAda } from './scenes.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();

async function claim({ transport, table }: Player, ticket: string, name?: string) {
  const { token } = await must(new Lobby(transport).join(ticket, name));
  return new Player(transport, table, token);
}

test('a player who is there refuses a give-back, and their links end only when they say so', async () => {
  const { ada, sam } = await withAda(await stage());
  await sam.goTo('devices');
  await sam.tap('Recovery link');
  const recovery = await shownLink(sam);
  await sam.tap('Close');

  await ada.play(CLUE);
  const { ticket } = await must(ada.ticket({ kind: 'reinvite', seat: (await sam.view()).seat }));
  const intruder = await claim(ada, ticket);
  await sam.tap('Answer');
  await sam.sees('Ada made a link to give your seat back');
  await sam.tap('Refuse it');
  await expect.poll(() => intruder.view()).toMatchObject({ code: 'no-seat' });

  await sam.tap('Recovery link');
  expect(await shownLink(sam)).toBe(recovery);
  await sam.tap('Make a new link');
  await sam.tap('Cancel');
  const lobby = new Lobby(ada.transport);
  expect(await must(lobby.peek(recovery))).toMatchObject({ kind: 'recovery' });

  const watch = (await must(ada.ticket({ kind: 'watch' }))).ticket;
  await sam.goTo('players');
  await sam.tap('Spectators’ link');
  await sam.sees('A link was made before');
  expect(await lobby.peek(watch)).toMatchObject({ ok: true });
  await sam.tap('Make a new link');
  expect(await shownLink(sam)).not.toContain(watch);
  expect(await lobby.peek(watch)).toMatchObject({ code: 'bad-invite' });
});

test('who leaves, who waits and who removed me is told, also to a page that was hidden', async () => {
  const { ada, sam } = await withAda(await stage());
  const invite = async (side: 'a' | 'b') => (await must(ada.ticket({ kind: 'invite', side }))).ticket;
  const kim = await claim(ada, await invite('b'), 'Kim');
  await sam.sees('Kim has joined');
  await sam.tap('Chat');
  await sam.page.getByLabel('Message', { exact: true }).fill('For my team');
  await sam.page.clock.install();
  await sam.setHidden(true);
  await kim.act({ type: 'remove-seat', seat: (await kim.look()).seat });
  await sam.sees('Kim has left the table');
  await sam.page.clock.fastForward(10_000);
  await sam.setHidden(false);
  expect(await sam.page.getByText('Kim has left the table').last().isVisible()).toBe(true);
  // What was begun for the team does not go to the other side, now that there is no team.
  await sam.sees('Your team-mates have left');
  await sam.tap('Send');
  await expect.poll(async () => (await sam.view()).sideChat).toMatchObject([{ text: 'For my team' }]);
  expect(JSON.stringify(await ada.look())).not.toContain('For my team');
  await sam.tap('Close');
  await sam.tap('Dismiss');

  await sam.play(CLUE);
  await sam.play({ type: 'remove-seat', seat: (await ada.look()).seat });
  await sam.goTo('players');
  await sam.tap('Invite to the other side');
  const lee = await claim(ada, await shownLink(sam), 'Lee');
  await sam.goTo();
  await sam.sees('Lee is waiting for a key');
  expect((await lee.look()).side).toBe(null);
  await sam.tap('Deal');
  await sam.tap('Abandon it');
  await expect.poll(async () => (await lee.look()).side).toBe('a');

  await lee.play({ type: 'remove-seat', seat: (await sam.view()).seat });
  await sam.sees('Lee removed you from this table');
});

test('a deleted table says who deleted it and comes back, unless nobody else sat there', async () => {
  const { ada, sam } = await withAda(await stage());
  await must(ada.deleteTable());
  await sam.sees('Ada deleted this table. You can restore it for 30 more days.');
  await sam.tap('Restore it');
  await sam.card(0).waitFor();

  await sam.goTo('options');
  await sam.tap('Delete table');
  await sam.sees('For 30 days');
  await sam.tap('Delete table');
  await sam.sees('The table is deleted');
  expect(await ada.view()).toMatchObject({ reason: 'deleted', name: 'Sam' });
  await sam.tap('Restore it');

  await sam.tap('Settings');
  await sam.tap('Delete table');
  await ada.act({ type: 'remove-seat', seat: (await ada.look()).seat });
  await sam.sees('Ada has left');
  await sam.tap('Delete table');
  await sam.tap('Delete for good');
  await sam.control(/^Start a table/).waitFor();
  expect(await sam.control('Restore it').count()).toBe(0);
});
