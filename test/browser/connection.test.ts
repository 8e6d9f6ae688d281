import { expect, test } from 'vitest';
import { CLUE } from '../support/players.js';
import { labelOf, oneScreen, playTurn, wordOf } from './board-scenes.js';
import { useBrowser } from './stage.js';

const { stage, pair } = useBrowser();

test('a guess made while the server is dead is shown as waiting, and is the one that is played', async () => {
  const { server, ada, sam } = await pair();
  const [meant, tappedLater] = await ada.open('agent');
  await ada.play(CLUE);
  await sam.control('Tap a word').waitFor();
  await server.stop('SIGKILL');
  for (const phone of [ada, sam]) await phone.sees('No connection');
  expect(await sam.page.locator('.who').innerText()).not.toContain('Looking');
  await sam.pick(meant);
  await sam.tap(/^Guess /);
  await sam.pick(tappedLater);
  expect(await sam.control(`${await wordOf(sam, meant)}: waiting to be sent`).isDisabled()).toBe(true);
  await sam.sees('What you just did is waiting');

  await server.start();
  for (const phone of [ada, sam]) await phone.sees('Agents 1/15');
  await sam.control(`Guess ${await wordOf(sam, tappedLater)}`).waitFor();
  await ada.sees('Looking');
  expect((await ada.view()).game.foundCards).toEqual([meant]);
  expect(await sam.page.getByText(/No connection|While you were away/).count()).toBe(0);
});

test('offline, a clue and a chat message wait in sight, and what is typed outlasts the chat and a reload', async () => {
  const { server, ada, sam } = await oneScreen(await stage());
  const [meant, tappedLater] = await sam.open('agent');
  const message = sam.page.getByLabel('Message', { exact: true });
  await expect
    .poll(() => sam.page.evaluate('performance.getEntriesByType("resource").map(({ name }) => name).join()'))
    .toMatch(/\/chat-.*\.js/);
  // It was fetched unasked. Opening it shows that all its parts have come.
  await sam.tap('Chat');
  await message.waitFor();
  await sam.tap('Close');
  await server.stop('SIGKILL');
  await sam.sees('No connection');

  await sam.clueField().fill('zzyzx');
  await sam.pick(meant);
  await sam.tap('Send');
  await sam.control('Waiting…').waitFor();
  await sam.pick(tappedLater);
  expect(await sam.page.locator('.numbers [aria-pressed=true]').innerText()).toBe('1');
  await sam.tap('Chat');
  await message.fill('On a train');
  await sam.page.keyboard.press('Enter');
  await sam.page.locator('.unsent', { hasText: 'Waiting…On a train' }).waitFor();
  await message.fill('half a sen');
  await sam.tap('Close');

  await server.start();
  await sam.sees('Ada is guessing');
  await expect.poll(async () => (await ada.look()).tableChat?.map(({ text }) => text)).toEqual(['On a train']);
  expect((await sam.view()).game.log[0].clue).toMatchObject({ count: 1, intended: [meant] });
  await sam.page.getByLabel('Draft your next clue').fill('half-ty');
  await sam.pick(tappedLater);
  await sam.page.reload();
  expect(await sam.page.getByLabel('Draft your next clue').inputValue()).toBe('half-ty');
  expect(await sam.card(tappedLater).getAttribute('aria-pressed')).toBe('true');
  expect(await labelOf(sam, meant)).toContain('agent on your key, meant');
  await sam.tap('Chat');
  expect(await message.inputValue()).toBe('half a sen');
  expect(await sam.page.locator('.unsent').count()).toBe(0);
});

test('with sockets blocked the game plays over HTTP, and a double tap is one move', async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone()];
  await sam.page.routeWebSocket(/socket/, (socket) => socket.close());
  await sam.join(await ada.startTable(), 'Sam');
  await ada.clue('zzyzx');
  await sam.control('Tap a word').waitFor();
  await sam.pick((await ada.open('agent'))[0]);
  await sam.control(/^Guess /).dblclick();
  await ada.sees('Agents 1/15');
  await ada.sees('Looking');
  expect((await ada.view()).game.log[0].guesses).toHaveLength(1);
  await sam.page.close();
  await ada.sees('Away');
});

test('a page that comes back replaces a socket that died in silence, and tells only what it missed', async () => {
  const { server, phone } = await stage();
  let silence: () => void;
  async function onPoorLine() {
    const opened = await phone();
    await opened.page.routeWebSocket(/socket/, (socket) => {
      const upstream = socket.connectToServer();
      upstream.onMessage((frame) => {
        socket.send(frame);
        silence = () => {
          for (const end of [socket, upstream]) end.onMessage(() => {});
        };
      });
    });
    return opened;
  }
  const { ada, sam } = await oneScreen({ server, phone: onPoorLine });
  const [watched, missed] = await sam.open('agent');
  await sam.play(CLUE);
  await ada.play({ type: 'guess', card: watched });
  await sam.sees('Agents 1/15');
  await expect.poll(() => sam.page.title()).toBe('Duet');
  await expect.poll(() => silence).toBeDefined();

  await sam.setHidden(true);
  silence();
  await ada.play({ type: 'guess', card: missed });
  await ada.play({ type: 'stop' });
  await ada.play({ ...CLUE, word: 'xyzzy' });
  await sam.setHidden(false);
  await sam.tap('Show');
  expect(await sam.page.getByRole('dialog').getByRole('listitem').allTextContents()).toEqual([
    `Ada found ${await wordOf(sam, missed)}.`,
    'The turn is over.',
    'Clue (Ada): xyzzy, 2.',
  ]);
  expect(await sam.page.title()).toContain('Your move');
  expect(await sam.page.locator('link[rel=icon]').getAttribute('href')).toBe('icon-alert.svg');
});

test('a player who comes back another day is told what happened, and of an ending that they missed', async () => {
  const { ada, sam } = await oneScreen(await stage());
  await playTurn(ada, sam);
  const [[agent], [assassin]] = [await sam.open('agent'), await sam.open('assassin')];
  await sam.play(CLUE);
  await sam.sees('Ada is guessing');
  const word = await wordOf(sam, agent);
  await sam.visit();
  await ada.play({ type: 'guess', card: agent });
  await sam.page.clock.setSystemTime(Date.now() + 86_400_000);
  await sam.tap(/^Continue with Ada/);
  await sam.sees(new RegExp(`^While you were away: Ada found ${word}.$`));

  await sam.visit();
  await ada.play({ type: 'guess', card: assassin });
  await ada.play({ type: 'new-game' });
  await sam.tap(/^Continue with Ada/);
  await sam.sees('your last game was lost');
  await sam.tap('Debrief');
  await sam.sees('was an assassin');
});
