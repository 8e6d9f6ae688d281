import { LESSON } from '../../../src/apps/web/game/help/lesson.js';
import type { Stage } from './stage.js';

export async function alone({ server, phone, show }: Stage) {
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
