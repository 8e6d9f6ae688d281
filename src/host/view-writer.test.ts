import { expect, test } from 'vitest';
import { localHost } from '../../test/support/local-host.js';
import { CLUE, type Pair, seatPair } from '../../test/support/players.js';
import { randomAction } from '../../test/support/random-play.js';
import { partnerOf, SIDES, seededRandom } from '../core/engine/index.js';
import { type TableState, tableView, type Visitor } from '../core/table/index.js';
import { ViewWriter } from './view-writer.js';

const MOMENT = { version: 1, now: 0, online: new Set<string>(), spectators: 0 };
const SPECTATOR = { seat: null, device: null };

async function table(hideOldClues: boolean) {
  const { host, transport } = localHost({ random: seededRandom('deals') });
  const pair = await seatPair(transport, { rules: { hideOldClues } });
  const state = async () => (await host.rooms.read(pair.table))?.state as TableState;
  return { pair, state };
}

function expectWhole(writer: ViewWriter, state: TableState, visitor: Visitor) {
  const view = () => tableView(state, visitor, MOMENT);
  expect(JSON.parse(writer.write(view(), state))).toEqual(view());
}

/** Two turns by side a's and side b's clues, the first of them spoken and with intended cards. */
async function twoTurns(pair: Pair) {
  for (const giver of SIDES) {
    const [card] = await pair[giver].open('bystander');
    await pair[giver].play({ ...CLUE, word: '', spoken: true, intended: [0, 1] });
    await pair[partnerOf(giver)].play({ type: 'guess', card });
  }
}

test.each([false, true])('writes the whole view, however many were skipped (hideOldClues: %s)', async (hide) => {
  const { pair, state } = await table(hide);
  const random = seededRandom('moves');
  const writers = [new ViewWriter(), new ViewWriter(), new ViewWriter()];
  for (let step = 0; step < 400; step++) {
    const player = pair[SIDES[random() % 2]];
    const action = randomAction(await player.look(), random);
    if (action) await player.act(action);
    const now = await state();
    const visitors = [...now.table.seats.map((seat) => ({ seat, device: null })), SPECTATOR];
    for (const [index, visitor] of visitors.entries()) if (random() % 4) expectWhole(writers[index], now, visitor);
  }
  expect((await state()).table.progress.games).toBeGreaterThan(3);
});

test.each([false, true])('rewrites earlier turns when they read differently (hideOldClues: %s)', async (hide) => {
  const { pair, state } = await table(hide);
  const writer = new ViewWriter();
  const check = async (seat: number) => {
    const now = await state();
    expectWhole(writer, now, { seat: now.table.seats[seat], device: null });
  };
  await twoTurns(pair);
  await pair.a.play(CLUE);
  await check(0);
  await pair.a.play({ type: 'write-clue', clueTurn: 1, word: 'later' });
  await check(0);
  // The other side may not see which cards the first clue meant, until the end.
  await check(1);
  await pair.b.play({ type: 'guess', card: (await pair.a.open('assassin'))[0] });
  await check(1);
});
