import { expect, test } from 'vitest';
import { CLUE } from '../support/players.js';
import { useBrowser } from './stage.js';

const { stage, pair } = useBrowser();

test('both pages carry on by themselves when the server is killed in mid-game', async () => {
  const { server, ada, sam } = await pair();
  const agents = await ada.open('agent');
  await ada.clue('zzyzx');
  await sam.guess(agents[0]);
  await server.stop('SIGKILL');
  for (const phone of [ada, sam]) await phone.sees('No connection');
  await sam.card(agents[1]).click();
  await sam.tap(/^Guess /);
  await server.start();
  for (const phone of [ada, sam]) await phone.sees('Agents 2/15');
  await ada.page.getByText('No connection').waitFor({ state: 'detached' });
  await ada.sees('Connected');
});

test('a reload keeps the seat, the key and a half-typed clue', async () => {
  const { ada, sam } = await pair();
  const [agent] = await ada.open('agent');
  await ada.page.getByLabel('Your clue').fill('half-ty');
  await ada.card(agent).click();
  await ada.page.reload();
  expect(await ada.page.getByLabel('Your clue').inputValue()).toBe('half-ty');
  expect(await ada.card(agent).getAttribute('aria-label')).toMatch(/agent on your key, meant/);
  await ada.page.close();
  await sam.sees('Away');
});

test('with sockets blocked the game plays over HTTP, and a double tap is one move', async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone()];
  await sam.page.routeWebSocket(/socket/, (socket) => socket.close());
  await sam.join(await ada.startTable(), 'Sam');
  await ada.clue('zzyzx');
  await sam.control('Tap a word').waitFor();
  await sam.card((await ada.open('agent'))[0]).click();
  await sam.control(/^Guess /).dblclick();
  await ada.sees('Agents 1/15');
  await ada.sees('Connected');
  expect((await ada.view()).game.log[0].guesses).toHaveLength(1);
});

test('a socket that died in silence is replaced when the page comes back', async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone()];
  let silence = () => {};
  await sam.page.routeWebSocket(/socket/, (socket) => {
    const upstream = socket.connectToServer();
    silence = () => {
      socket.onMessage(() => {});
      upstream.onMessage(() => {});
    };
  });
  await sam.join(await ada.startTable());
  await ada.sees('Connected');
  await sam.setHidden(true);
  silence();
  await ada.play(CLUE);
  await sam.setHidden(false);
  await sam.sees('Your turn to guess');
});

test('the tab says whose move it is, and coming back tells what happened', async () => {
  const { ada, sam } = await pair();
  await sam.clue('zzyzx');
  await expect.poll(() => sam.page.title()).toBe('Duet');
  await sam.setHidden(true);
  const [agent] = await sam.open('agent');
  await ada.play({ type: 'guess', card: agent });
  await ada.play({ type: 'stop' });
  await ada.play({ ...CLUE, word: 'xyzzy' });
  await expect.poll(() => sam.page.title()).toContain('Your move');
  expect(await sam.page.locator('link[rel=icon]').getAttribute('href')).toBe('icon-alert.svg');

  const word = (await sam.view()).game.words[agent];
  await sam.visit();
  await sam.page.clock.setSystemTime(Date.now() + 86_400_000);
  await sam.tap(/Your move/);
  await sam.sees('While you were away');
  const told = await sam.page.getByRole('dialog').innerText();
  expect(told).toContain(`found ${word}`);
  expect(told).toContain('xyzzy');
  expect(told).not.toContain('zzyzx');
});

test('a player who missed the end of a game is told of it', async () => {
  const { ada, sam } = await pair();
  const [assassin] = await sam.open('assassin');
  await sam.clue('zzyzx');
  await sam.sees('Partner is guessing');
  await sam.visit();
  await ada.play({ type: 'guess', card: assassin });
  await ada.play({ type: 'new-game' });
  await sam.tap(/^Partner/);
  await sam.sees('Your last game has ended');
  await sam.tap('Debrief');
  await sam.sees('was an assassin');
});

test('a lost seat is given back, and shows no key before the next deal', async () => {
  const { ada, sam, phone } = await pair();
  await ada.clue('zzyzx');
  await sam.page.close();
  await ada.menu('Players and teams');
  await ada.tap(/^Sam/);
  await ada.tap('Give back a lost seat');
  const found = await phone();
  await found.join(await ada.page.getByLabel('Link', { exact: true }).inputValue());
  await found.sees('You get your key at the next deal');
  expect(await found.page.locator('.board').innerHTML()).not.toMatch(/near-(agent|assassin)/);
  await ada.sees('Sam has added a device');
  await ada.page.goBack();
  await ada.sees('gets a key at the next deal');
  await ada.tap('New game');
  await ada.tap('Deal');
  await ada.tap('Abandon it');
  await found.sees('Either of you may start');
});

test('a name that is still being typed when the partner arrives is kept', async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone()];
  const link = await ada.startTable();
  await ada.page.getByLabel('Your name').pressSequentially('Ada');
  await sam.join(link);
  await sam.sees(/^Ada$/);
});

test('an invite seats one player, and never its maker', async () => {
  const { phone } = await stage();
  const [ada, sam, stranger] = [await phone(), await phone(), await phone()];
  const link = await ada.startTable();
  await ada.page.goto(link);
  await ada.sees('You already have a seat');
  await sam.join(link);
  expect([(await ada.view()).side, (await sam.view()).side]).toEqual(['a', 'b']);
  await stranger.page.goto(link);
  await stranger.tap('Take my seat');
  await stranger.sees('wrong, used up or out of date');
  await stranger.page.goto(sam.page.url());
  await stranger.sees('No seat here');
});

test('on localhost the invite says that it works only there', async () => {
  const ada = await (await stage('localhost')).phone();
  await ada.startTable();
  await ada.sees(/works only on this computer.*--lan/);
});

test('a recovery link and a pairing code bring a seat along, and a device can be revoked', async () => {
  const { ada, sam, phone } = await pair();
  const { face } = (await sam.view()).game;
  const [tablet, app] = [await phone(), await phone()];
  await sam.menu('My devices');
  await sam.tap('Recovery link');
  await tablet.page.goto(await sam.page.getByLabel('Link', { exact: true }).inputValue());
  await tablet.tap('Use this device');
  await tablet.card(0).waitFor();
  expect((await tablet.view()).game.face).toBe(face);
  await ada.sees('Sam has added a device');

  await tablet.menu('My devices');
  await tablet.tap('Pairing code');
  const code = await tablet.page.locator('.code').innerText();
  await app.visit();
  await app.tap('Enter a code');
  await app.page.getByLabel('Code or link').fill(code);
  await app.tap('Use this device');
  await app.card(0).waitFor();
  expect((await app.view()).game.face).toBe(face);

  await app.menu('My devices');
  await app.page.getByRole('button', { name: 'Revoke' }).first().click();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await sam.sees('No seat here');
});
