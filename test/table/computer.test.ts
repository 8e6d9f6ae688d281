import { expect, test, vi } from 'vitest';
import { loadKnowledge } from '../../src/apps/files/knowledge.js';
import { isOver, mayGiveClue, mayGuess, seededRandom } from '../../src/core/engine/index.js';
import { partnerService } from '../../src/partner/service.js';
import { MemoryStore } from '../../src/stores/memory/memory-store.js';
import { KEY, WORDS } from '../support/games.js';
import { CLUE, must } from '../support/players.js';
import { RiggedStore } from '../support/rigged-store.js';
import { codeOf, pairAtKnownBoard, place, playScript, progressOf, seatOf } from './scenes.js';

const partner = partnerService(['en'], loadKnowledge);
const GIBBERISH = ['XQZVK', 'QQJXW'];

async function withComputer(request = {}, overrides = {}) {
  const here = place({ partner, computerPaceMs: 0, ...overrides });
  const created = await must(here.lobby.create({ computer: true, ...request }));
  return { ...here, created, me: seatOf(here.transport, created) };
}

function gameOnce(player, ready) {
  const look = () => player.look().then(({ game }) => ready(game) && game);
  return vi.waitUntil(look, { interval: 2, timeout: 60_000 });
}

/** The person's side is played by a second copy of the partner, from that seat's view. */
async function playToTheEnd(me) {
  const computerIsDone = (game) => !mayGuess(game, 'b') && !(game.phase === 'clue' && game.giver === 'b');
  for (;;) {
    const game = await gameOnce(me, computerIsDone);
    if (isOver(game)) return game;
    const { reason, ...move } = await partner.chooseMove(game, 'balanced', 1, { language: 'en' });
    await me.play(move);
  }
}

test.each([
  ['the defaults', undefined],
  ['a bank that soon runs out', { turns: 2 }],
  ['house rules', { turns: 4, clueOrder: 'free', guessCap: true, hideOldClues: true }],
  ['a house rule that names no number of turns', { guessCap: true }],
])('the computer plays a whole game under %s, and says at the end what it meant', async (_, rules) => {
  const { me, created, reported } = await withComputer({ rules });
  expect(created.invite).toBeUndefined();
  await me.play({ type: 'computer-opens' });
  const opened = await gameOnce(me, ({ log }) => log.length > 0);
  expect(opened.log[0].clue).toEqual({ giver: 'b', word: expect.stringMatching(/\w/), count: expect.any(Number) });

  const game = await playToTheEnd(me);
  expect(game.rules.turns).toBe(rules?.turns ?? 11);
  const moves = (await must(me.record(game.id))).moves.filter(({ by }) => by === 'b');
  expect(moves.filter(({ type, intended }) => type === 'clue' && !intended)).toEqual([]);
  expect((await progressOf(me)).tally.played).toBe(1);
  expect(reported).toEqual([]);
});

test('the computer says why it guessed as it did, but only once the game is over', async () => {
  const { me } = await withComputer({}, { store: new RiggedStore({ words: WORDS, key: KEY }) });
  await me.play({ type: 'clue', word: 'lava', count: 1 });
  const { id, log } = await gameOnce(me, (game) => !mayGuess(game, 'b'));
  const card = WORDS.indexOf('VOLCANO');
  expect(log[0].guesses).toEqual([{ by: 'b', card, identity: 'bystander' }]);
  await me.play({ type: 'new-game', abandon: true });
  expect((await must(me.record(id))).moves[1]).toMatchObject({ by: 'b', card, reason: { clue: 'lava' } });
});

test('a clue that the computer does not know is not spent, unless the giver insists', async () => {
  const { me, reported } = await withComputer();
  const clue = { ...CLUE, word: GIBBERISH[0] };
  expect(await codeOf(me.act(clue))).toBe('computer-unknown-clue');
  expect(await codeOf(me.act({ ...CLUE, word: '', spoken: true }))).toBe('computer-unknown-clue');
  expect((await me.look()).game.log).toEqual([]);
  await me.play({ ...clue, insist: true });
  const { log } = await gameOnce(me, (game) => !mayGuess(game, 'b'));
  expect(log[0].guesses[0].by).toBe('b');
  expect(reported).toEqual([]);
});

test('words that the computer does not know are named before the game, and can be left out', async () => {
  const request = { computer: true, words: [...WORDS, ...GIBBERISH] };
  const { me, lobby } = await withComputer({ ...request, settings: { knownWordsOnly: true } });
  expect(await lobby.create(request)).toMatchObject({ code: 'computer-unknown-words', count: 2, words: GIBBERISH });
  expect((await me.look()).game.words.toSorted()).toEqual(WORDS);
});

test('the computer declines another language, and shares its side with nobody', async () => {
  const { me, lobby } = await withComputer();
  expect(await codeOf(lobby.create({ computer: true, words: WORDS, language: 'fr' }))).toBe('computer-language');
  expect(await codeOf(me.act({ type: 'new-game', settings: { packs: ['en', 'de'] } }))).toBe('computer-language');
  expect(await codeOf(me.ticket({ kind: 'invite', side: 'b' }))).toBe('side-full');
  expect(await codeOf(place().lobby.create({ computer: true }))).toBe('no-computer');
});

test('with the computer, the daily board has 11 turns and a mission its own', async () => {
  const { me } = await withComputer({ mode: { kind: 'daily' } });
  expect((await me.look()).game.turnsLeft).toBe(11);
  expect((await me.play({ type: 'new-game', mode: { kind: 'mission', city: 'Prague' } })).game.turnsLeft).toBe(9);
});

test('a move that the computer owed when the host stopped is made by the next host, inside the old lease', async () => {
  const store = new MemoryStore();
  const stuck = { ...partner, chooseMove: vi.fn(() => new Promise(() => {})) };
  const { me, host, clock, created } = await withComputer({}, { store, partner: stuck });
  await me.play({ type: 'computer-opens' });
  await vi.waitUntil(() => stuck.chooseMove.mock.calls.length > 0, { timeout: 60_000 });
  await host.close();

  const next = place({
    store,
    partner,
    computerPaceMs: 0,
    now: () => clock.now,
    random: seededRandom('next'),
  });
  const game = await gameOnce(seatOf(next.transport, created), (game) => !mayGiveClue(game, 'b'));
  const { word, count } = await partner.chooseMove(...stuck.chooseMove.mock.calls[0]);
  expect(game.log).toMatchObject([{ clue: { giver: 'b', word, count } }]);
});

test('any pair can ask for a clue that could have been given, once an English game is over', async () => {
  const pair = await pairAtKnownBoard({}, { partner });
  await playScript(pair, 'a:1 b0 b. b:1');
  const { id } = (await pair.a.look()).game;
  expect(await codeOf(pair.a.suggestion(id, 1))).toBe('game-under-way');
  await playScript(pair, 'a11');

  const { clue } = await must(pair.a.suggestion(id, 2));
  expect(clue.intended).toHaveLength(clue.count);
  expect([1, 2, 9, 12, 13, 14, 15, 16]).toEqual(expect.arrayContaining(clue.intended));
  expect(await codeOf(pair.a.suggestion(id, 3))).toBe('not-found');

  const german = (await pair.a.play({ type: 'new-game', settings: { packs: ['de'] } })).game;
  await pair.a.play(CLUE);
  await pair.a.play({ type: 'new-game', abandon: true });
  expect(await codeOf(pair.a.suggestion(german.id, 1))).toBe('computer-language');
});
