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
  for (const player of [ada, sam]) await player.skipOffer();
  await sam.join(await ada.startTable(), 'Sam');
  await ada.card(0).waitFor();
  return [ada, sam];
}

/** One clue for all that is left of the giver's face. Only its last guess is made on the screen. */
export async function clearFace(giver: Phone, guesser: Phone, word: string) {
  const [last, ...others] = await giver.open('agent');
  await giver.play({ type: 'clue', word, count: 3, intended: [last, ...others.slice(0, 2)] });
  for (const card of others) await guesser.play({ type: 'guess', card });
  await guesser.guess(last);
}

async function game(stage: Stage) {
  const { phone, show } = stage;
  const [ada, sam] = [await phone(), await phone()];
  await sam.skipOffer();
  await ada.visit();
  await ada.sees('Start a table');
  await show(ada, 'home');
  await ada.tap('More');
  await show(ada, 'more');
  await ada.tap('Close');
  const link = await ada.startTable();
  await ada.page.getByLabel('Your name').fill('Ada');
  await ada.page.keyboard.press('Enter');
  await show(ada, 'invite');
  await sam.page.goto(link);
  await sam.sees('Ada invites you');
  await show(sam, 'join');
  await sam.join(link, 'Sam');

  const agents = await ada.open('agent');
  await ada.clueField().fill((await ada.view()).game.words[3]);
  await ada.sees('is on the board');
  await show(ada, 'clue-refused');
  await ada.clue('mystery', agents.slice(0, 3));
  await sam.guess(agents[0]);
  await sam.guess(agents[1]);
  await show(ada, 'waiting');
  await sam.guess((await ada.open('bystander'))[0]);
  await sam.clue('voyage', (await sam.open('agent')).slice(0, 2));
  await ada.guess((await sam.open('agent'))[0]);
  await ada.guess((await sam.open('bystander')).at(-1));
  await ada.clueField().fill('harmony');
  await ada.pick((await ada.open('agent'))[1]);
  await show(ada, 'giving');
  await ada.tap('Clues');
  await show(ada, 'log');
  await ada.tap('Close');
  await ada.tap('Meaning');
  await ada.pick((await ada.open('agent'))[0]);
  await ada.sees('not told');
  await show(ada, 'word');
  await ada.tap('Close');
  await ada.tap('Menu');
  await ada.sees('Our table');
  await show(ada, 'menu');
  await ada.tap('My key as a list');
  await show(ada, 'key-list');
  await ada.page.keyboard.press('Escape');
  await ada.tap('Close');
  await ada.tap('Send');
  await ada.tap('Correct');
  await ada.sees('Possible until');
  await show(ada, 'correction');
  await ada.tap('Close');
  await sam.pick((await ada.open('agent'))[0]);
  await show(sam, 'guessing');

  await stage.server.stop();
  await sam.sees('No connection');
  await sam.tap(/^Guess /);
  await show(sam, 'offline');
  await stage.server.start();
  await sam.tap('End turn');
  await clearFace(sam, ada, 'finale');
  await clearFace(ada, sam, 'encore');
  await ada.sees('Mission complete');
  await show(ada, 'won');
  await ada.tap('Share');
  await ada.control('Save the picture').click({ trial: true });
  await show(ada, 'share');
  await ada.tap('Close');
  await ada.tap('Debrief');
  await ada.sees('and meant');
  await show(ada, 'debrief');
  await ada.press(ada.page.getByRole('button', { name: 'Star' }).first());
  await show(ada, 'debrief-turn');
  await ada.tap('Our table');
  await ada.sees('Keep this table');
  await show(ada, 'keep');
  await ada.tap('Not now');
  await ada.sees('Won · Score');
  await show(ada, 'table-home');
  await ada.tap(/^Our best clues/);
  await ada.sees('mystery');
  await show(ada, 'hall');
  await ada.tap('Back');

  await ada.tap('Play again');
  await sam.tap('Join it');
  await ada.clue('danger');
  await sam.guess((await ada.open('assassin'))[0]);
  await sam.sees('Mission failed');
  await show(sam, 'lost');
  await ada.play({ type: 'new-game', settings: { rules: { turns: 2 } } });
  for (const player of [ada, sam]) await player.tap('Join it');
  await ada.clue('hurry');
  await sam.guess((await ada.open('bystander'))[0]);
  await sam.sees('the last clue');
  await show(sam, 'last-turn');
  await sam.clue('quickly');
  await ada.guess((await sam.open('bystander'))[0]);
  await sam.sees('No more clues');
  await show(sam, 'sudden-death');
  await ada.fromTable(/^Our record/);
  await ada.sees('Single game');
  await show(ada, 'record');
  await ada.visit();
  await ada.sees('Continue with Sam');
  await show(ada, 'home-returning');
}

async function setup(stage: Stage) {
  const { show } = stage;
  const [ada, sam] = await seatPair(stage);
  await ada.fromTable(/^New game/);
  await ada.sees('Easy English');
  await show(ada, 'new-game');
  await ada.tap('Add your own words');
  await ada.page
    .getByLabel('Paste or type words')
    .fill(
      'hippopotamus, Schmetterling, ice cream, <script>, 富士山, חתול, 🐙, Ice Cream, достопримечательность, object oriented programming language',
    );
  await ada.sees('A board needs');
  await show(ada, 'own-words');
  await ada.tap('Use these words');
  await ada.page.getByText('House rules').click();
  await ada.page.getByLabel('Limit the guesses').check();
  await show(ada, 'house-rules');
  await ada.tap('Deal');
  await ada.card(0).waitFor();
  await ada.sees('hippopotamus');
  await show(ada, 'long-words');

  await ada.fromTable(/^Next city/);
  await ada.sees('Open missions');
  await show(ada, 'campaign-start');
  await ada.tap(/^Prague/);
  await ada.sees('Words:');
  await show(ada, 'city');
  await ada.tap('Start the mission');
  await ada.sees('Mission: Prague');
  await clearFace(ada, sam, 'mystery');
  await clearFace(sam, ada, 'voyage');
  await ada.tap('Stamp the passport');
  await ada.sees('Prague is won');
  await show(ada, 'arrival');
  await ada.tap('On to Berlin');
  await ada.tap('We won this on the printed map');
  await ada.sees('2/26');
  await ada.goTo('campaign');
  await ada.sees('Open missions');
  await show(ada, 'campaign');
  await ada.tap(/^Paris/);
  await ada.tap('Start the mission');
  await sam.tap('Join it');
  await ada.clue('mystery');
  await sam.sees('costs two turns');
  await show(sam, 'mission');
  await ada.fromTable(/^Today’s board/);
  await ada.sees('one attempt');
  await show(ada, 'daily');
  await ada.tap('Play today’s board');
  await ada.tap('Ask to abandon');
  await sam.sees('asks to abandon');
  await show(sam, 'asked-to-abandon');
  await sam.tap('Answer');
  await sam.tap('Abandon it');

  await ada.sees('Daily board');
  await ada.clue('mystery');
  await sam.guess((await ada.open('agent'))[0]);
  await sam.guess((await ada.open('assassin'))[0]);
  await sam.tap('Our table');
  await sam.tap(/^Today’s board/);
  await sam.sees('was an assassin');
  await show(sam, 'daily-result');
}

async function table(stage: Stage) {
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

async function alone({ server, phone, show }: Stage) {
  const ada = await phone();
  await ada.page.goto(server.origin);
  await ada.tap(/^Start a table/);
  await ada.sees('only on this computer');
  await show(ada, 'invite-local');
  await ada.visit('#/help');
  await ada.sees('Two different keys');
  await show(ada, 'help');
  await ada.tap('Learn in two minutes');
  await ada.sees('This is your secret key');
  await show(ada, 'lesson-start');
  await ada.tap('Go on');
  for (const card of LESSON.fruit) await ada.pick(card);
  await ada.tap('Send');
  await ada.sees('Now you guess');
  await ada.page.reload();
  await ada.sees('Now you guess');
  await show(ada, 'lesson-guess');
  for (const card of [LESSON.whale, LESSON.shark, LESSON.beach]) {
    await ada.pick(card);
    await ada.tap(/^Guess /);
  }
  await ada.pick(LESSON.beach);
  await ada.tap('Send');
  await ada.tap('Go on');
  await ada.sees('One agent to go');
  await ada.pick(LESSON.crown);
  await ada.tap(/^Guess /);
  await show(ada, 'lesson-won');
  await ada.tap('Play for real');

  await ada.tap('More');
  await ada.tap('Language and look');
  await show(ada, 'preferences');
  await ada.page.reload();
  await ada.tap('Play with the computer');
  await ada.sees('One download');
  await show(ada, 'computer');
  await ada.tap('Play now');
  await ada.tap('You start, computer');
  await ada.sees('Your turn to guess');
  await show(ada, 'computer-clue');
  await ada.goTo('lessons');
  await ada.sees('Nothing yet');
  await show(ada, 'lessons');

  await ada.visit();
  await ada.tap('More');
  await ada.tap('Share one phone');
  await ada.sees('For Player 1 only');
  await show(ada, 'one-phone-cover');
  await ada.tap('I am Player 1');
  await ada.clue('mystery');
  await ada.control('My key').waitFor();
  await show(ada, 'one-phone-guess');

  await ada.visit('#/box');
  await ada.sees('Lay out your own cards');
  await show(ada, 'box-start');
  await ada.tap('This is the first phone');
  await ada.sees('Scan this');
  await show(ada, 'box-pair');
  await ada.tap('Show my key');
  await ada.pick(6);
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
    await sam.press(sam.page.locator('[type=submit]'));
    await sam.card(24).waitFor();
    await show(sam, name);
  }
}

export const TOURS = { game, setup, table, alone, scripts };
