import { isDeepStrictEqual } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../src/apps/server/server.js';
import { partnerOf, seededRandom, viewFor } from '../../src/core/engine/index.js';
import { WORDS } from '../support/games.js';
import { RiggedStore } from '../support/rigged-store.js';
import { scratchFolder } from '../support/server-process.js';
import { Listener } from './listener.js';
import { statesOf, twinsWhere } from './twins.js';

/** Twin servers share their dice and their clock, so even ids and times must match. */
async function serverFor(script, partner) {
  const store = new RiggedStore({ words: WORDS, key: script.key });
  const server = await startServer(
    { port: 0, host: '127.0.0.1', data: scratchFolder(), rateLimit: false, logLevel: 'silent', computerPace: 0 },
    { store, partner, pusher: undefined, random: seededRandom('dice'), now: () => 1e12 },
  );
  onTestFinished(() => server.close());
  return () => new Listener(server.origin);
}

/** Plays the script. At each new turn or finished side, one reader after another tries everything and reconnects. */
async function playOut(script, readers, play) {
  const states = statesOf(script);
  const stage = (state) => `${state?.phase} ${state?.log.length} ${state?.finished}`;
  let probes = 0;
  for (const [index, state] of states.entries()) {
    if (stage(state) !== stage(states[index - 1]) || index === script.moves.length) {
      const reader = readers[probes++ % readers.length];
      await reader.probe();
      await reader.reconnect();
    }
    if (index < script.moves.length) await play(script.moves[index], state, index);
  }
}

async function receivedBy(readers) {
  for (const reader of readers) await reader.caughtUp();
  return readers.flatMap(({ heard, pushed }) => [...heard, ...pushed]);
}

function expectTheSame([one, other]) {
  const firstDifference = one.received.findIndex((text, index) => text !== other.received[index]);
  expect(other.received[firstDifference]).toBe(one.received[firstDifference]);
  expect(other.received.length).toBe(one.received.length);
  expect(one.received.filter((text) => text.startsWith('{"type":"patch"')).length).toBeGreaterThan(2);
  // The control: those who hold the secrets were told different things.
  expect(other.secrets).not.toEqual(one.secrets);
}

/** Two teams, a spectator and a device that waits for the next deal. In the second twin, the others confer. */
async function teamGame(script, reader, isSecond) {
  const device = await serverFor(script);
  const a = await device().enter('/api/tables', { rules: script.rules });
  const join = async (by, request) => device().enter('/api/join', { invite: await by.ticket(request) });
  const b = await join(a, { kind: 'invite', side: 'b' });
  const teams = {
    a: [a, await join(a, { kind: 'invite', side: 'a' })],
    b: [b, await join(b, { kind: 'invite', side: 'b' })],
  };
  const own = teams[reader ?? 'a'][0];
  // Before the first clue a newcomer would get a new key at once, so this one is let in after it.
  const invite = await own.ticket({ kind: 'invite', side: partnerOf(reader ?? 'a') });
  let waiting: Listener;
  const spectator = await device().hold(a.table, await own.ticket({ kind: 'watch' }));
  const readers = [...(teams[reader] ?? []), spectator];
  await own.play({ type: 'set-timer', seconds: 60 });
  await own.play({ type: 'say', to: 'side', text: 'ours' });

  await playOut(script, readers, async ({ by, ...move }, _, index) => {
    const player = teams[by][index % 2];
    if (isSecond && by !== reader) {
      await player.play(index % 2 ? { type: 'point', cards: [index % 25] } : { type: 'say', to: 'side', text: 'psst' });
    }
    await player.play(move);
    if (index > 0) return;
    waiting = await device().enter('/api/join', { invite });
    readers.push(waiting);
  });
  const secrets = [await a.peek(), await b.peek()];

  // Neither being let in nor changing sides may show how much the others had conferred.
  await own.play({ type: 'new-game', abandon: true });
  const untilLetIn = await receivedBy([waiting]);
  if (isSecond) await teams[partnerOf(reader ?? 'a')][0].play({ type: 'say', to: 'side', text: 'psst' });
  await own.play({ type: 'move-seat', seat: (await own.peek()).seat, side: partnerOf(reader ?? 'a') });
  return { received: [...untilLetIn, ...(await receivedBy(readers.filter((each) => each !== waiting)))], secrets };
}

const turns = (state) => state.log.length;
const isOpenSuddenDeath = ({ phase, finished }) => phase === 'sudden-death' && finished.length === 0;

test.each([
  ['side a, into sudden death', 'a', (last) => isOpenSuddenDeath(last) && turns(last) > 3 && turns(last) < 6],
  ['side b, whose partner finishes', 'b', (last) => last.finished.includes('a') && turns(last) < 6],
  ['side b, which finishes first', 'b', (last) => last.finished.includes('b') && turns(last) < 6],
  ['those with no face', null, (last) => last.found > 5 && turns(last) < 5],
])('nothing leaks to %s', async (_, reader, wanted) => {
  // The host's upkeep sends spectators a head count by the real clock, which would fall differently in each twin.
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const [first, second] = twinsWhere(reader, wanted);
  expectTheSame([await teamGame(first, reader, false), await teamGame(second, reader, true)]);
});

/** The computer at side b makes the script's moves, each when the test lets it. */
async function computerGame(script) {
  const asked = [];
  const device = await serverFor(script, {
    chooseMove: (view) => new Promise((answer) => asked.push({ view, answer })),
    knowsClue: async () => true,
    languages: ['en'],
    strangeWords: async () => ({ unknown: [], unfamiliar: [] }),
    suggestClue: async (view) => ({ word: view.face, count: 1, intended: [] }),
  });
  const person = await device().enter('/api/tables', { rules: script.rules, computer: true });
  if (script.moves[0].by === 'b') await person.play({ type: 'computer-opens' });
  const waitFor = (check) => vi.waitUntil(check, { interval: 1, timeout: 30_000 });

  await playOut(script, [person], async ({ by, ...move }, state) => {
    if (by === 'a') return person.play(move);
    if (state.phase === 'sudden-death') await person.play({ type: 'computer-opens' });
    const { revision } = await person.peek();
    // The computer is given its seat's view, and not a field more.
    (await waitFor(() => asked.find(({ view }) => isDeepStrictEqual(view, viewFor(state, 'b'))))).answer(move);
    await waitFor(async () => (await person.peek()).revision > revision);
  });
  return { received: await receivedBy([person]), secrets: asked.map(({ view }) => view.face) };
}

test('nothing leaks to the person who plays with the computer', async () => {
  const [first, second] = twinsWhere(
    'a',
    (last, { rules, moves }) =>
      rules.clueOrder === 'alternate' &&
      moves.every(({ type }) => type !== 'penalty') &&
      isOpenSuddenDeath(last) &&
      last.log.at(-1).guesses.some(({ by }) => by === 'b') &&
      turns(last) > 2 &&
      turns(last) < 6,
  );
  expectTheSame([await computerGame(first), await computerGame(second)]);
});
