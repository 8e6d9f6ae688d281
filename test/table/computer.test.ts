import { expect, test, vi } from 'vitest';
import { loadKnowledge } from '../../src/apps/files/knowledge.js';
import { partnerLanguages } from '../../src/apps/files/knowledge-files.js';
import { isOver, mayGiveClue, mayGuess, seededRandom } from '../../src/core/engine/index.js';
import { NO_LESSONS } from '../../src/core/lessons/lessons.js';
import { partnerService } from '../../src/partner/service.js';
import { MemoryStore } from '../../src/stores/memory/memory-store.js';
import { KEY, WORDS } from '../support/games.js';
import { CLUE, must } from '../support/players.js';
import { RiggedStore } from '../support/rigged-store.js';
import { codeOf, pairAtKnownBoard, place, playScript, progressOf, seatOf } from './scenes.js';

const partner = partnerService(partnerLanguages(), loadKnowledge);
const GIBBERISH = ['XQZVK', 'QQJXW'];
const atKnownBoard = () => ({ store: new RiggedStore({ words: WORDS, key: KEY }) });
const settled = () => new Promise((resolve) => setTimeout(resolve, 50));

async function withComputer(request = {}, overrides = {}) {
  const here = place({ partner, computerPaceMs: 0, ...overrides });
  const created = await must(here.lobby.create({ computer: true, ...request }));
  return { ...here, created, me: seatOf(here.transport, created) };
}

function gameOnce(player, ready) {
  const look = () => player.look().then(({ game }) => ready(game) && game);
  return vi.waitUntil(look, { interval: 2, timeout: 30_000 });
}

/** The person's side is played by a second copy of the partner, from that seat's view. */
async function playToTheEnd(me) {
  const computerIsDone = (game) => isOver(game) || mayGuess(game, 'a') || mayGiveClue(game, 'a');
  for (;;) {
    const game = await gameOnce(me, computerIsDone);
    if (isOver(game)) return game;
    const background = { language: game.language, lessons: NO_LESSONS, hints: [] };
    const { reason, ...move } = await partner.chooseMove(game, 'balanced', 1, background);
    await me.play(move.type === 'clue' ? { ...move, insist: true } : move);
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
  const { me } = await withComputer({}, atKnownBoard());
  await me.play({ type: 'clue', word: 'lava', count: 1 });
  const { id, log } = await gameOnce(me, (game) => !mayGuess(game, 'b'));
  const card = WORDS.indexOf('VOLCANO');
  expect(log[0].guesses).toEqual([{ by: 'b', card, identity: 'bystander' }]);
  await me.play({ type: 'new-game', abandon: true });
  expect((await must(me.record(id))).moves[1]).toMatchObject({ by: 'b', card, reason: { clue: 'lava' } });
});

test('a known word that fits nothing is questioned only for a giver who asks for that', async () => {
  const words = 'apple bread cheese grape lemon onion pasta rice salad soup toast wine beer'.split(' ');
  const animals = 'cat dog horse sheep goat lion tiger wolf fox deer mouse rabbit'.split(' ');
  const { me } = await withComputer({ words: [...words, ...animals], language: 'en' });
  const clue = { ...CLUE, word: 'subpoena' };
  expect(await codeOf(me.act({ ...clue, insist: false }))).toBe('computer-unknown-clue');
  await me.play(clue);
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

test('the computer declines a language that it does not play, and shares its side with nobody', async () => {
  const { me, lobby } = await withComputer();
  expect(await codeOf(lobby.create({ computer: true, words: WORDS, language: 'fi' }))).toBe('computer-language');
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

test('any pair can ask for a clue that could have been given, once a game in one of its languages is over', async () => {
  const pair = await pairAtKnownBoard({}, { partner });
  await playScript(pair, 'a:1 b0 b. b:1');
  const { id } = (await pair.a.look()).game;
  expect(await codeOf(pair.a.suggestion(id, 1))).toBe('game-under-way');
  await playScript(pair, 'a11');

  const { clue } = await must(pair.a.suggestion(id, 2));
  expect(clue.intended).toHaveLength(clue.count);
  expect([1, 2, 9, 12, 13, 14, 15, 16]).toEqual(expect.arrayContaining(clue.intended));
  expect(await codeOf(pair.a.suggestion(id, 3))).toBe('not-found');

  const finnish = (await pair.a.play({ type: 'new-game', settings: { packs: ['fi'] } })).game;
  await pair.a.play(CLUE);
  await pair.a.play({ type: 'new-game', abandon: true });
  expect(await codeOf(pair.a.suggestion(finnish.id, 1))).toBe('computer-language');
});

test('the server names its languages, and the computer plays a pack in another of them', async () => {
  const { me, lobby, reported } = await withComputer({ settings: { packs: ['pl'] }, rules: { turns: 3 } });
  expect((await must(lobby.info())).computerLanguages).toEqual(partnerLanguages());
  const game = await playToTheEnd(me);
  expect(game.language).toBe('pl');
  expect(game.log.filter(({ clue }) => clue?.giver === 'b' && clue.count > 0)).not.toEqual([]);
  expect(reported).toEqual([]);
});

test('while the computer is asked about a clue, the table takes other commands', async () => {
  let answer: (known: boolean) => void;
  const slow = { ...partner, knowsClue: vi.fn(() => new Promise((resolve) => (answer = resolve))) };
  const { me } = await withComputer({}, { partner: slow });
  const giving = me.play(CLUE);
  await vi.waitUntil(() => answer);
  const { game } = await me.play({ type: 'rename', name: 'Ada' });
  expect([game.log, slow.knowsClue.mock.calls[0].slice(0, 2)]).toEqual([[], [CLUE.word, game.words]]);
  answer(true);
  expect((await giving).game.log).toHaveLength(1);
});

test('a correction of a clue is asked about too', async () => {
  const thinking = { ...partner, chooseMove: () => new Promise(() => {}) };
  const { me } = await withComputer({}, { ...atKnownBoard(), partner: thinking });
  await me.play({ type: 'clue', word: 'lava', count: 1 });
  expect(await codeOf(me.act({ type: 'correct-clue', word: GIBBERISH[0], count: 1 }))).toBe('computer-unknown-clue');
  expect(await codeOf(me.act({ type: 'correct-clue', word: 'magma', count: 1 }))).toBe('ok');
});

/** A computer that guesses these cards in order, in a game that goes to sudden death after its first wrong one. */
async function inSuddenDeath(...cards) {
  const chooseMove = vi.fn(async () => ({ type: 'guess', card: cards.shift() }));
  const table = await withComputer({ rules: { turns: 1 } }, { ...atKnownBoard(), partner: { ...partner, chooseMove } });
  await table.me.play({ ...CLUE, insist: true });
  await gameOnce(table.me, ({ phase }) => phase === 'sudden-death');
  return { ...table, chooseMove };
}

test('in sudden death the computer waits until the person tells it to go on', async () => {
  const { me, chooseMove } = await inSuddenDeath(18, 3, 19);
  await me.play({ type: 'guess', card: 9 });
  await settled();
  expect(chooseMove).toHaveBeenCalledTimes(1);
  await me.play({ type: 'computer-opens' });
  expect(await gameOnce(me, isOver)).toMatchObject({ lostBy: 'sudden-death', foundCards: [9, 3] });
});

test('in sudden death it goes on unasked once the person has nothing left to guess', async () => {
  const { me } = await inSuddenDeath(18, 3, 4, 5, 6, 7, 8);
  for (const card of [0, 1, 2, 9, 12, 13, 14, 15, 16]) await me.play({ type: 'guess', card });
  expect((await gameOnce(me, isOver)).phase).toBe('won');
});

test.each([
  ['fails', () => Promise.reject(new Error('Out of order'))],
  ['is illegal', async () => ({ type: 'stop' })],
])('a move that %s three times is given up, the player is told, and can ask again', async (_, fault) => {
  const chooseMove = vi.fn(fault);
  const { me, host, clock, reported } = await withComputer({}, { partner: { ...partner, chooseMove } });
  await me.play({ type: 'computer-opens' });
  await gameOnce(me, (game) => game.computerStuck);
  clock.now += 3_600_000;
  await host.tick();
  await settled();
  expect([chooseMove.mock.calls.length, reported.length]).toEqual([3, 3]);

  chooseMove.mockImplementation(partner.chooseMove);
  await me.play({ type: 'computer-opens' });
  expect((await gameOnce(me, ({ log }) => log.length > 0)).computerStuck).toBeUndefined();
});

test('it learns from a finished game, for that table alone, and its lessons can be seen, moved and cleared', async () => {
  const { me, lobby, transport } = await withComputer({ words: WORDS }, atKnownBoard());
  const lessonsOf = async (player) => (await must(player.details())).lessons;
  const ours = { type: 'clue', word: GIBBERISH[0], count: 1 };
  await me.play({ ...ours, intended: [3], insist: true });
  await gameOnce(me, (game) => !mayGuess(game, 'b'));
  expect([isOver((await me.look()).game), await lessonsOf(me)]).toEqual([false, undefined]);

  await me.play({ type: 'new-game', abandon: true });
  const lessons = await lessonsOf(me);
  expect(lessons.meant).toEqual([{ language: 'en', clue: GIBBERISH[0].toLowerCase(), words: [WORDS[3]] }]);
  const file = JSON.stringify(await must(me.exportTable()));
  await me.play(ours);
  const { log, words } = await gameOnce(me, (next) => !mayGuess(next, 'b'));
  expect(words[log[0].guesses[0].card]).toBe(WORDS[3]);

  const other = seatOf(transport, await must(lobby.create({ computer: true, words: WORDS })));
  expect(await codeOf(other.act(ours))).toBe('computer-unknown-clue');
  expect(await lessonsOf(seatOf(transport, await must(lobby.importTable(file))))).toEqual(lessons);
  await me.play({ type: 'forget-lessons' });
  expect(await lessonsOf(me)).toBeUndefined();
});

test('a hint makes a word of a list known, reaches the computer in play, and travels with the export', async () => {
  const { me, lobby, transport } = await withComputer();
  const words = [...WORDS.slice(2), GIBBERISH[0], 'Tuesday Kettle Club'];
  const hints = [{ word: GIBBERISH[0], text: 'our hamster' }];
  const deal = { type: 'new-game', settings: { list: 'Ours', packs: [], fromList: 25 } };
  await must(me.saveList({ name: 'Ours', language: 'en', words }));
  expect((await must(me.list('Ours'))).strange).toEqual(words.slice(-2));
  expect(await codeOf(me.act(deal))).toBe('computer-unknown-words');

  await must(me.saveList({ name: 'Ours', language: 'en', words, hints }));
  await me.play(deal);
  await me.play({ type: 'clue', word: 'gerbil', count: 1 });
  const game = await gameOnce(me, (now) => !mayGuess(now, 'b'));
  expect(game.words[game.log[0].guesses[0].card]).toBe(GIBBERISH[0]);
  const copy = seatOf(transport, await must(lobby.importTable(JSON.stringify(await must(me.exportTable())))));
  expect(await must(copy.list('Ours'))).toMatchObject({ hints, strange: words.slice(-1) });
});
