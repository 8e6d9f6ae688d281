import { type Stage, seatPair } from './stage.js';

export async function table(stage: Stage) {
  const { phone, show } = stage;
  const [ada, sam] = await seatPair(stage);
  await ada.fromTable();
  await ada.sees('as many evenings');
  await show(ada, 'table-home-new');
  await sam.fromTable('Settings', 'Players and teams', 'Invite a team-mate');
  const kim = await phone();
  const link = await sam.page.getByLabel('Link', { exact: true }).inputValue();
  await kim.join(link, 'Kim');
  await sam.tap('Close');
  await show(sam, 'players');
  await sam.tap('Spectators’ link');
  const guest = await phone();
  const watch = await sam.page.getByLabel('Link', { exact: true }).inputValue();
  await guest.page.goto(link);
  await guest.sees('used up');
  await show(guest, 'invite-used');
  await guest.page.goto(watch);
  await sam.tap('Close');
  await sam.goTo();

  await ada.tap('Settings');
  await ada.page.getByLabel('Turn timer').selectOption('120');
  await show(ada, 'settings');
  await ada.goTo();
  await ada.clue('mystery');
  await kim.control('Tap a word').waitFor();
  await kim.pick(7);
  await kim.tap('Chat');
  await kim.page.getByLabel('Message', { exact: true }).fill('This one, surely?');
  await kim.tap('Send');
  await sam.sees('This one, surely?');
  await show(sam, 'team');
  await show(kim, 'chat');
  await guest.sees('mystery');
  await show(guest, 'spectator');

  await ada.goTo('devices');
  await ada.sees('This device');
  await show(ada, 'devices');
  await ada.tap('Recovery link');
  await ada.sees('Show it to nobody');
  await show(ada, 'recovery-link');
  await ada.tap('Close');
  await ada.goTo('options');
  await ada.tap('Delete table');
  await ada.sees('For 30 days');
  await ada.tap('Delete table');
  await sam.sees('deleted this table');
  await show(sam, 'deleted');
}
