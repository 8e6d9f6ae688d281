import { expect, test } from 'vitest';
import german from '../../src/apps/web/platform/messages/de/screens.json' with { type: 'json' };
import { httpTransport, Lobby } from '../../src/client/index.js';
import type { Phone } from '../support/browser.js';
import { CLUE, must, Player } from '../support/players.js';
import { serve } from '../support/server-process.js';
import { choose, loseAnswer } from './scenes.js';
import { useBrowser } from './stage.js';

const { stage, phoneAt } = useBrowser();

async function enter(phone: Phone, code: string) {
  await phone.page.getByLabel('Code or link').fill(code);
  await phone.tap('Open');
}

async function openCodeSheet(phone: Phone) {
  await phone.visit();
  await phone.tap('More');
  await phone.tap('Enter a code');
}

test('a lost answer costs no seat and makes no second table, and a used invite asks for no name', async () => {
  const { phone } = await stage('127.0.0.1');
  const [ada, sam] = [await phone(), await phone()];
  await loseAnswer(ada, 'api/tables');
  await ada.visit();
  await ada.tap(/^Start a table/);
  await ada.sees('does not answer');
  await ada.tap(/^Start a table/);
  const link = await ada.page.getByLabel('Invite link').inputValue();
  await ada.page.getByLabel('Your name').fill('Ada');
  await ada.tap('Save');
  await expect.poll(async () => (await ada.view()).seats[0].name).toBe('Ada');

  await loseAnswer(sam, 'api/join');
  await openCodeSheet(sam);
  await enter(sam, 'Come to https://elsewhere.example/#/table/abcdefghjkmn');
  await sam.sees('another Duet server');
  await enter(sam, `Play with me! ${link}.`);
  await sam.sees('Ada invites you');
  await sam.page.getByLabel('Your name').fill('Sam');
  await sam.tap('Take my seat');
  await sam.sees('does not answer');
  await sam.page.reload();
  await sam.card(0).waitFor();
  expect((await sam.view()).seats.map(({ name }) => name)).toEqual(['Ada', 'Sam']);
  expect(await ada.page.evaluate('fetch("api/tables").then((reply) => reply.json())')).toMatchObject({
    tables: [{ others: ['Sam'] }],
  });

  await sam.page.context().clearCookies();
  let answer: () => void;
  const slow = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await sam.page.route('**/api/peek', (route) => slow.then(() => route.continue()));
  await sam.page.goto(link);
  await sam.sees('You are invited');
  expect(await sam.page.getByLabel('Your name').isVisible()).toBe(false);
  answer();
  await sam.sees('This link is used up');
});

test('Home continues at the table last played at, and starts another only when asked', async () => {
  const { server, phone } = await stage('127.0.0.1');
  const transport = httpTransport(server.origin);
  const ada = await phone();
  await ada.startTable();
  async function seat(name: string) {
    const link = await ada.page.getByLabel('Invite link').inputValue();
    const { table, token } = await must(new Lobby(transport).join(link, name));
    await ada.card(0).waitFor();
    return new Player(transport, table, token);
  }
  await (await seat('Kim')).play(CLUE);

  await ada.visit();
  await ada.control(/^Continue with Kim Your move/).waitFor();
  // The table of a request whose answer is lost turns up on Home, so that request is never repeated.
  await loseAnswer(ada, 'api/tables');
  await ada.tap('More');
  await ada.tap('Start a table with someone else');
  await ada.sees('does not answer');
  await ada.page.reload();
  await ada.tap(/^No partner yet/);
  await seat('Sam');
  await ada.play(CLUE);
  await ada.visit();
  await ada.control(/^Continue with Sam Their move/).waitFor();
  await ada.control(/^Kim Your move/).waitFor();

  await server.stop();
  await ada.setHidden(false);
  await ada.sees('out of reach');
  expect(await ada.control(/^Continue with Sam/).isVisible()).toBe(true);
  await server.start();
  await ada.tap('More');
  await ada.tap('Start a table with someone else');
  await ada.sees('Invite your partner');
});

test('the door code is asked for once, or comes by its link or under Enter a code', async () => {
  const code = 'tea & 100%';
  const { origin } = await serve(['--door-code', code]);
  const ada = await phoneAt(origin);
  const forget = async () => {
    await ada.page.context().clearCookies();
    await ada.page.evaluate('localStorage.clear()');
    await ada.page.goto('about:blank');
  };
  await ada.visit();
  await ada.tap(/^Start a table/);
  for (const typed of ['coffee', code]) {
    await ada.page.getByRole('textbox', { name: 'Door code' }).fill(typed);
    await ada.tap('Go on');
    await ada.sees(typed === code ? 'Invite your partner' : 'That is not the code');
  }
  await ada.visit();
  await ada.page.reload();
  await ada.tap('Play with the computer');
  await ada.tap('Play now');
  await ada.card(0).waitFor();

  await forget();
  await ada.visit(`#/door/${encodeURIComponent(code)}`);
  await ada.control(/^Start a table/).waitFor();
  expect(ada.page.url()).not.toContain('door');
  await ada.startTable();

  await forget();
  await openCodeSheet(ada);
  await enter(ada, 'coffee');
  await ada.sees('wrong, used up or out of date');
  await enter(ada, code);
  await ada.sees('Invite your partner');
});

test('a file that is not ours is explained in the page’s language', async () => {
  const ada = await (await stage()).phone({ locale: 'de' });
  await ada.visit();
  await ada.tap('Mehr');
  const said = [];
  for (const text of [
    'Apfel\nBirne',
    '{"format":"duet-table","version":1,"ga',
    '{"format":"duet-record","version":1}',
  ]) {
    await choose(ada, 'Datei', Buffer.from(text));
    said.push(await ada.page.getByRole('alert').innerText());
    await ada.page.keyboard.press('Escape');
    await ada.page.getByRole('alert').waitFor({ state: 'detached' });
  }
  expect(said).toEqual([german['file.unknown'], german['file.cutShort'], german['file.damagedGame']]);
});
