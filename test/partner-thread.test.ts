import { expect, onTestFinished, test } from 'vitest';
import { PartnerThread } from '../src/apps/server/partner-thread.js';
import { viewFor } from '../src/core/engine/index.js';
import { NO_LESSONS } from '../src/core/lessons/lessons.js';
import { scene, WORDS } from './support/partner-scenes.js';

const background = { language: 'en', lessons: NO_LESSONS, hints: [] };
const view = viewFor(scene(), 'b');

function startThread(program?: URL) {
  const thread = new PartnerThread(program);
  onTestFinished(() => thread.close());
  return thread;
}

test("a person's questions go ahead of other tables' moves", async () => {
  const thread = startThread();
  let moved = 0;
  const moves = Array.from({ length: 20 }, (_, seed) =>
    thread.chooseMove(view, 'bold', seed, background).then(() => moved++),
  );
  await moves[0];
  const answers = [thread.knowsClue('ocean', WORDS, background), thread.strangeWords(['XQZVK'], background)];
  expect(await Promise.all(answers)).toEqual([true, { unknown: ['XQZVK'], unfamiliar: [] }]);
  expect(moved).toBeLessThanOrEqual(3);
  await Promise.all(moves);
});

test('a move that fails names the cause, and holds up no other', async () => {
  const thread = startThread();
  const [failed, made] = ['xx', 'en'].map((language) =>
    thread.chooseMove(view, 'bold', 1, { ...background, language }),
  );
  await expect(failed).rejects.toThrow('does not play in "xx"');
  expect(await made).toMatchObject({ type: 'clue' });
});

test.each([
  ['throw new Error("Broken")', 'Broken'],
  ['process.exit()', 'has stopped'],
])('nobody waits for a thread that has died by %s, and the next question starts another', async (code, message) => {
  const thread = startThread(new URL(`data:text/javascript,${code}`));
  await expect(thread.knowsClue('ocean', WORDS, background)).rejects.toThrow(message);
  await expect(thread.chooseMove(view, 'bold', 1, background)).rejects.toThrow(message);
});

test('moves that are still queued at a shutdown start no new thread', async () => {
  const thread = startThread();
  const moves = Promise.allSettled([1, 2].map((seed) => thread.chooseMove(view, 'bold', seed, background)));
  await thread.close();
  expect((await moves).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});
