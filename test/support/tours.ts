import type { BrowserContextOptions } from 'playwright-core';
import { readPacks } from '../../src/apps/files/packs.js';
import { LESSON } from '../../src/apps/web/game/help/lesson.js';
import { httpTransport, Lobby } from '../../src/client/index.js';
import type { Phone } from './browser.js';
import { must } from './players.js';
import type { ServerProcess } from './server-process.js';

/** A tour walks through some screens and shows each: to the screenshot script, or to the accessibility test. */
export interface Stage {
  readonly server: ServerProcess;
  phone(options?: BrowserContextOptions): Promise<Phone>;
  show(phone: Phone, name: string): Promise<void>;
}

export async function seatPair({ phone }: Pick<Stage, 'phone'>) {
  const [ada, sam] = [await phone(), await phone()];
  await sam.join(await ada.startTable(), 'Sam');
  await ada.card(0).waitFor();
  return [ada, sam];
}

/** One clue for all that is left of the giver's face. */
export async function clearFace(giver: Phone, guesser: Phone, word: string) {
  const agents = await giver.open('agent');
  await giver.clue(word, agents.slice(0, 3));
  for (const card of agents) await guesser.guess(card);
}

async function game(stage: Stage) {
  const { phone, show } = stage;
  const [ada, sam] = [await phone(), await phone()];
  await ada.visit();
  await ada.sees('Start a table');
  await show(ada, 'home');
  const link = await ada.startTable();
  await ada.page.getByLabel('Your name').fill('Ada');
  await ada.page.keyboard.press('Tab');
  await show(ada, 'invite');
  await sam.page.goto(link);
  await sam.sees('You are invited');
  await show(sam, 'join');
  await sam.join(link, 'Sam');

  const agents = await ada.open('agent');
  await ada.page.getByLabel('Your clue').fill((await ada.view()).game.words[3]);
  await ada.sees('is on the board');
  await show(ada, 'clue-refused');
  await ada.clue('mystery', agents.slice(0, 2));
  await sam.card((await sam.open('assassin'))[0]).click();
  await show(sam, 'guessing');
  await sam.card((await sam.open('assassin'))[0]).click();
  await sam.guess(agents[0]);
  await sam.guess(agents[1]);
  await show(ada, 'waiting');
  await sam.guess((await ada.open('bystander'))[0]);
  await sam.clue('voyage', (await sam.open('agent')).slice(0, 1));
  await ada.guess((await sam.open('agent'))[0]);
  await ada.guess((await sam.open('bystander')).at(-1));
  await ada.page.getByLabel('Your clue').fill('harmony');
  await ada.card((await ada.open('agent'))[0]).click();
  await show(ada, 'giving');
  for (const [button, name, text] of [
    ['Meaning and more', 'word', 'not told'],
    ['My key as a list', 'key-list', 'agents left'],
    ['Clue log', 'log', 'voyage'],
    ['Menu', 'menu', 'New game'],
  ]) {
    await ada.tap(button);
    await ada.sees(text);
    await show(ada, name);
    await ada.tap('Close');
  }

  await stage.server.stop();
  await ada.sees('No connection');
  await show(ada, 'offline');
  await stage.server.start();

  await clearFace(ada, sam, 'harmony');
  await ada.sees('Your key is done');
  await show(ada, 'side-finished');
  await ada.tap('Got it');
  await sam.tap('Got it');
  await clearFace(sam, ada, 'finale');
  await ada.sees('Mission complete');
  await show(ada, 'won');
  await ada.tap('Debrief');
  await ada.sees('Best clue');
  await show(ada, 'debrief');
  await ada.tap('Next turn');
  await show(ada, 'debrief-turn');
  await ada.tap('Back');

  await ada.tap('Play again');
  await sam.tap('Join next game');
  await ada.clue('danger');
  await sam.guess((await ada.open('assassin'))[0]);
  await show(sam, 'lost');
  await ada.play({ type: 'new-game', settings: { rules: { turns: 1 } } });
  for (const player of [ada, sam]) await player.tap('Join next game');
  await ada.clue('hurry');
  await sam.guess((await ada.open('bystander'))[0]);
  await sam.sees('there are no more clues');
  await show(sam, 'sudden-death-notice');
  for (const player of [ada, sam]) await player.tap('Got it');
  await show(sam, 'sudden-death');
  await ada.menu('Record and history');
  await ada.sees('Progress');
  await show(ada, 'record');
  await ada.visit();
  await ada.sees('Your tables');
  await show(ada, 'home-returning');
}

async function setup(stage: Stage) {
  const { show } = stage;
  const [ada, sam] = await seatPair(stage);
  await ada.menu('New game');
  await ada.sees('Use your own words');
  await show(ada, 'new-game');
  await ada.tap('Use your own words');
  await ada.page
    .getByLabel('Paste or type words')
    .fill(
      'hippopotamus, Schmetterling, ice cream, <script>, 富士山, חתול, 🐙, Ice Cream, достопримечательность, object oriented programming language',
    );
  await ada.sees('A board needs');
  await show(ada, 'own-words');
  await ada.tap('Fill up from a pack');
  await ada.page.getByText('House rules').click();
  await ada.page.getByLabel('Limit the guesses').check();
  await show(ada, 'house-rules');
  await ada.tap('Deal');
  await ada.sees('hippopotamus');
  await show(ada, 'long-words');

  await ada.menu('Campaign');
  await ada.sees('Open missions');
  await show(ada, 'campaign-start');
  await ada.tap(/^Prague/);
  await ada.tap('We won this on the printed map');
  await ada.tap(/^Berlin/);
  await ada.tap('We won this on the printed map');
  await ada.sees('2/26');
  await ada.page.reload();
  await ada.sees('2/26');
  await show(ada, 'campaign');
  await ada.tap(/^Berlin/);
  await show(ada, 'city');
  await ada.tap('Close');
  await ada.tap(/^Paris/);
  await ada.tap('Start the mission');
  await ada.clue('mystery');
  await sam.sees('costs two turns');
  await show(sam, 'mission');
  await ada.menu('Daily board');
  await ada.sees('Days in a row');
  await show(ada, 'daily');
  await ada.tap('Play today’s board');
  await ada.tap('Ask to abandon');
  await sam.sees('would like to end');
  await show(sam, 'asked-to-abandon');
  await sam.tap('Agree');

  await ada.clue('mystery');
  await sam.guess((await ada.open('agent'))[0]);
  await sam.guess((await ada.open('assassin'))[0]);
  await sam.tap('Share the result');
  await sam.page.getByLabel('Today’s result').waitFor();
  await show(sam, 'daily-result');
}

async function table(stage: Stage) {
  const { phone, show } = stage;
  const [ada, sam] = await seatPair(stage);
  await ada.menu('Record and history');
  await ada.sees('Nothing on file');
  await show(ada, 'record-empty');
  await ada.tap('Back');
  await sam.menu('Players and teams');
  await sam.tap('Invite a team-mate');
  const kim = await phone();
  await kim.join(await sam.page.getByLabel('Link', { exact: true }).inputValue(), 'Kim');
  await sam.tap('Close');
  await show(sam, 'players');
  await sam.tap('Spectators’ link');
  const guest = await phone();
  await guest.page.goto(await sam.page.getByLabel('Link', { exact: true }).inputValue());
  await sam.tap('Close');
  await sam.tap('Back');

  await ada.menu('Table options');
  await ada.page.getByLabel('Turn timer').selectOption('120');
  await show(ada, 'options');
  await ada.tap('Back');
  await ada.clue('mystery');
  await kim.control('Tap a word').waitFor();
  await kim.card(7).click();
  await kim.tap('Chat');
  await kim.page.getByLabel('Message', { exact: true }).fill('This one, surely?');
  await kim.tap('Send');
  await sam.sees('This one, surely?');
  await show(sam, 'team');
  await show(kim, 'chat');
  await guest.sees('mystery');
  await show(guest, 'spectator');

  await ada.menu('My devices');
  await ada.sees('This device');
  await show(ada, 'devices');
  await ada.tap('Recovery link');
  await ada.sees('Show it to nobody');
  await show(ada, 'recovery-link');
  await guest.visit(`#/table/${(await ada.view()).table}`);
  await guest.sees('No seat here');
  await show(guest, 'no-seat');
}

async function alone({ server, phone, show }: Stage) {
  const ada = await phone();
  await ada.page.goto(server.origin);
  await ada.tap('Start a table');
  await ada.sees('only on this computer');
  await show(ada, 'invite-local');
  await ada.visit();
  await ada.tap('How to play');
  await ada.sees('Two different keys');
  await show(ada, 'help');
  await ada.tap('Learn in two minutes');
  await ada.sees('This is your secret key');
  await show(ada, 'lesson-start');
  await ada.tap('Go on');
  for (const card of LESSON.fruit) await ada.card(card).click();
  await ada.tap('Give clue');
  await ada.sees('Now you guess');
  await show(ada, 'lesson-guess');
  for (const card of [LESSON.whale, LESSON.shark, LESSON.beach]) {
    await ada.card(card).click();
    await ada.tap(/^Guess /);
  }
  await ada.card(LESSON.beach).click();
  await ada.tap('Give clue');
  await ada.tap('Go on');
  await ada.sees('One agent to go');
  await ada.card(LESSON.crown).click();
  await ada.tap(/^Guess /);
  await show(ada, 'lesson-won');
  await ada.tap('Play for real');

  await ada.tap('Preferences');
  await show(ada, 'preferences');
  await ada.tap('Close');
  await ada.tap('Play with the computer');
  await show(ada, 'computer');
  await ada.tap('Deal');
  await ada.sees('Let the computer start');
  await show(ada, 'computer-opening');
  await ada.tap('Let the computer start');
  await ada.sees('Your turn to guess');
  await show(ada, 'computer-clue');
  await ada.menu('New game');
  await ada.sees('Easy English');
  await show(ada, 'computer-new-game');

  await ada.visit();
  await ada.tap('Share one phone');
  await ada.sees('For Player 1 only');
  await show(ada, 'one-phone-cover');
  await ada.tap('I am Player 1');
  await ada.clue('mystery');
  await ada.tap('I am Player 2');
  await ada.control('Hold to peek at your key').waitFor();
  await show(ada, 'one-phone-guess');

  await ada.visit();
  await ada.tap('Keys for the real box');
  await ada.sees('Lay out your own cards');
  await show(ada, 'box-start');
  await ada.tap('This is the first phone');
  await ada.sees('Scan this once');
  await show(ada, 'box-pair');
  await ada.tap('Got it');
  await ada.card(6).click();
  await ada.tap('Stopped');
  await show(ada, 'box-key');
}

/** The longest words of a pack, and lists in other scripts, each under a page in another language. */
async function scripts({ server, phone, show }: Stage) {
  const longest = (pack: string) =>
    readPacks()
      .find(({ id }) => id === pack)
      .words.toSorted((one, other) => other.length - one.length)
      .slice(0, 25);
  const boards = {
    german: ['de', longest('de')],
    russian: ['ru', longest('ru')],
    hebrew: [
      'en',
      'חתול,כלב,בית ספר,אוניברסיטה,ים,שמש,ירח,תפוח אדמה,מלך,ספר,עץ,גשר,מפתח,רכבת,אופניים,פרפר,שולחן,חלון,גלידה,כדורגל,מטוס,רופא,נחש,כוכב,היפופוטם'.split(
        ',',
      ),
    ],
    japanese: [
      'fr',
      '猫,富士山,新幹線,アイスクリーム,海,太陽,月,図書館,王様,本,橋,鍵,自転車,ちょうちょ,机,窓,サッカー,飛行機,医者,蛇,星,コンピューター,桜,温泉,エレベーター'.split(
        ',',
      ),
    ],
  };
  for (const [name, [locale, words]] of Object.entries(boards)) {
    const { invite } = await must(new Lobby(httpTransport(server.origin)).create({ name: 'Ada', words }));
    const sam = await phone({ locale });
    await sam.visit(`#/join/${invite}`);
    await sam.page.locator('[type=submit]').click();
    await sam.card(24).waitFor();
    await show(sam, name);
  }
}

export const TOURS = { game, setup, table, alone, scripts };
