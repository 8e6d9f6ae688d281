import { expect, test } from 'vitest';
import type { Phone } from '../support/browser.js';
import { CLUE, must } from '../support/players.js';
import { duet } from '../support/server-process.js';
import { choose, download, loseAnswer, withAda } from './scenes.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();
const WORDS = [
  'ice cream',
  '<script>',
  '=SUM(A1)',
  'crème brûlée',
  '🐙',
  ...[...'abcdefghijklmnopqrst'].map((letter) => `word${letter}`),
];

const FRENCH = ['crème brûlée', 'château', 'la forêt', 'un café', 'le théâtre', 'une rivière', 'la fenêtre', 'été'];

const ticked = ({ page }: Phone) =>
  page.locator('.words :is([aria-pressed=true], :checked + span b)').allTextContents();

test('24 pasted words are one short and stay in the box; 25 are the board, and an emoji fills its card', async () => {
  const { ada, sam } = await withAda(await stage());
  await sam.goTo('new');
  await sam.tap('Add your own words');
  await choose(sam, 'Choose a file', await sam.page.screenshot());
  await sam.sees('That is a picture');
  await choose(sam, 'Choose a file', Buffer.from(FRENCH.join('\r\n'), 'latin1'));
  await sam.sees('more than one way');
  await sam.control('crème brûlée').waitFor();
  await sam.page.getByLabel('Text encoding').selectOption({ index: 1 });
  await sam.control('crème brûlée').waitFor({ state: 'detached' });
  await sam.tap('Remove the file');

  const box = sam.page.getByLabel('Paste or type words');
  await box.fill(WORDS.slice(1).join('\n'));
  await sam.sees('A board needs 1 more word');
  await sam.tap('Close');
  await sam.tap('Add your own words');
  expect(await box.inputValue()).toBe(WORDS.slice(1).join('\n'));
  await box.fill(WORDS.join('; '));
  await sam.sees('25 words');
  const save = await sam.control('Use these words').boundingBox();
  expect(save.y + save.height).toBeLessThanOrEqual(640);
  await sam.tap('Use these words');
  await sam.page.getByText('House rules').click();
  await sam.page.getByLabel('No sudden death').check();
  await sam.tap('Deal');
  await sam.card(24).waitFor();
  expect((await sam.page.locator('.card .word').allTextContents()).sort()).toEqual(WORDS.toSorted());
  expect((await ada.look()).game.words.toSorted()).toEqual(WORDS.toSorted());
  const size = (word: string) =>
    sam.page
      .locator('.card .word', { hasText: word })
      .evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  expect(await size('🐙')).toBeGreaterThan(1.5 * (await size('worda')));
  await sam.tap(/1 house rule/);
  await sam.sees('Running out of turns loses the game');
});

test('lists are edited, shared with packs, and never lost to the partner’s save or to a lost answer', async () => {
  const { ada, sam } = await withAda(await stage('127.0.0.1'));
  const stored = async (name: string) => (await must(ada.list(name))).words;
  await sam.goTo('new');
  await sam.page.getByRole('combobox', { name: /^Language/ }).selectOption('de');
  await sam.tap('Standard');
  expect(await sam.page.getByRole('combobox', { name: /^Language/ }).inputValue()).toBe('de');
  await sam.tap('Add your own words');
  await sam.page.getByLabel('Paste or type words').fill('Apfel\nBirne\nKirshe\n=Pflaume\nQuitte');
  await sam.tap('Kirshe');
  await sam.page.getByLabel('Word', { exact: true }).fill('Kirsche');
  await sam.tap('Keep');
  for (const word of ['Apfel', 'Birne']) {
    await sam.tap(word);
    await sam.tap('Remove');
  }
  await sam.tap(/^Apfel This word is removed/);
  await sam.tap('Keep');

  // Ada takes the suggested name while Sam's save is on its way.
  const theirs = { name: 'Our words 1', language: 'de', words: ['Hund', 'Katze'] };
  await sam.page.route('**/lists', (route) => ada.saveList(theirs).then(() => route.fallback()), { times: 1 });
  await sam.tap('Use these words');
  await sam.sees('Yours is not saved yet');
  await loseAnswer(sam, 'lists');
  await sam.tap('Use these words');
  await sam.sees('does not answer');
  await sam.tap('Use these words');
  await sam.page.getByRole('checkbox', { name: /^Our words 1/ }).check();
  expect(await ticked(sam)).toEqual(['Standard', 'Our words 1', 'Our words 2']);
  expect(await stored('Our words 1')).toEqual(theirs.words);
  expect(await stored('Our words 2')).toEqual(['Apfel', 'Kirsche', '=Pflaume', 'Quitte']);

  await sam.tap('Edit: Our words 2');
  await sam.page.getByLabel('Add more words').fill('Mango');
  await sam.control('Mango').waitFor();
  await sam.page.getByLabel('Name of the list').fill('Obst');
  expect(String(await download(sam, 'Download'))).toContain(`"'=Pflaume"`);
  await sam.tap('Save');
  await sam.tap('Edit: Our words 1');
  await sam.page.getByLabel('Add more words').fill('Maus');
  await sam.control('Maus').waitFor();
  await must(ada.saveList({ ...theirs, words: ['Hund', 'Katze', 'Igel'], edition: 'a-later-edition-of-it' }));
  await sam.tap('Save');
  await sam.sees('Someone has changed or deleted this list');
  await sam.tap('Use these words');
  await sam.tap('Deal');
  await sam.card(0).waitFor();
  expect(await stored('Our words 1')).toEqual(['Hund', 'Katze', 'Igel']);
  const { words, language } = (await ada.look()).game;
  expect([language, words]).toEqual(['de', expect.arrayContaining(['Maus', 'Mango', 'Kirsche'])]);

  await sam.tap('Meaning');
  await sam.pick(words.findIndex((word) => /^\p{Lu}+$/u.test(word)));
  await sam.page.locator('.meaning[lang=de]').waitFor();
});

test('the computer names the words that it does not know, takes hints, explains itself, and forgets', async () => {
  const ada = await (await stage()).phone();
  await ada.skipOffer();
  await ada.visit();
  await ada.tap('Play with the computer');
  await ada.tap('Play now');
  await ada.sees('11 turns left');
  const { table, game } = await ada.view();
  // The board is random, so no fixed word is sure to be legal and to fit a card.
  const face = { agents: game.words.slice(0, 3), bystanders: game.words.slice(3), assassins: [] };
  const { clue } = JSON.parse(duet(['partner', 'clue'], JSON.stringify(face)).stdout);
  const guessed = () => expect.poll(async () => (await ada.view()).game.log[0]?.guesses.length).toBeGreaterThan(0);
  await ada.play({ ...CLUE, word: clue, intended: (await ada.open('agent')).slice(0, 2) });
  await guessed();
  await ada.play({ type: 'new-game', abandon: true });
  await ada.goTo(`games/${game.id}`);
  await ada.sees(new RegExp(`“${clue}”.*I was \\d+% sure`));

  await ada.goTo('new');
  await ada.tap('Add your own words');
  await ada.page.getByLabel('Paste or type words').fill('Zxqbert: our dog\nQwxzly\nVrrxq\nmountain');
  await ada.control('Zxqbert our dog').waitFor();
  await ada.tap('Use these words');
  await ada.sees('does not really know 2 of these words: Qwxzly, Vrrxq.');
  await ada.tap('Edit: Our words 1');
  await ada.tap(/^Qwxzly The computer does not really know/);
  await ada.page.getByLabel('Hint for the computer').fill('our cat');
  await ada.tap('Keep');
  await ada.tap('Save');
  await ada.sees('does not really know 1 of these words: Vrrxq.');
  await ada.tap('Deal');
  await ada.tap('Play without them');
  await ada.card(0).waitFor();
  const second = (await ada.view()).game;
  expect(['Zxqbert', 'Qwxzly', 'Vrrxq'].map((word) => second.words.includes(word))).toEqual([true, true, false]);

  await ada.clueField().fill('qqxzzyv 1');
  await ada.tap('Send');
  await ada.sees('The computer would only be guessing');
  await ada.tap('Send anyway');
  await guessed();
  await ada.play({ type: 'new-game', abandon: true });
  await ada.goTo(`games/${second.id}`);
  await ada.sees('was a shot in the dark');

  await ada.visit();
  await ada.tap('Play with the computer');
  await ada.tap(/^Continue/);
  await ada.card(0).waitFor();
  expect((await ada.view()).table).toBe(table);
  await ada.goTo('lessons');
  await ada.sees(clue.toUpperCase());
  await ada.tap('Forget it all');
  await ada.sees('starts afresh');
  await ada.tap('Forget it all');
  await ada.sees('Nothing yet');
});
