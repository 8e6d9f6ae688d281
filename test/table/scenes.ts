import { Lobby, type Result, TableApi, type Transport } from '../../src/client/index.js';
import { seededRandom } from '../../src/core/engine/index.js';
import type { TicketRequest } from '../../src/core/table/index.js';
import type { Services } from '../../src/host/services.js';
import type { NewTable } from '../../src/protocol/replies.js';
import { KEY, movesOf, WORDS } from '../support/games.js';
import { localHost } from '../support/local-host.js';
import { must, type Pair, Player, seatPair } from '../support/players.js';
import { RiggedStore } from '../support/rigged-store.js';

/** A host with seeded dice, and a clock that stands at noon on 1 March 2030 until the test moves it. */
export function place(overrides: Partial<Services> = {}) {
  const clock = { now: Date.parse('2030-03-01T12:00:00Z') };
  const local = localHost({ now: () => clock.now, random: seededRandom('table'), ...overrides });
  return { ...local, clock, lobby: new Lobby(local.transport) };
}

export async function pairAtTable(request: NewTable = {}, overrides: Partial<Services> = {}) {
  const here = place(overrides);
  return { ...here, ...(await seatPair(here.transport, request)) };
}

/** A pair whose first game has the words and the key of the worked games. */
export function pairAtKnownBoard(request: NewTable = {}, overrides: Partial<Services> = {}) {
  return pairAtTable(request, { store: new RiggedStore({ words: WORDS, key: KEY }), ...overrides });
}

export async function playScript(pair: Pair, script: string) {
  for (const { by, ...move } of movesOf(script)) await pair[by].play(move);
}

/** The code of a refusal, or "ok". */
export async function codeOf(call: Promise<Result<unknown>>) {
  const result = await call;
  return result.ok ? 'ok' : result.code;
}

export function seatOf(transport: Transport, { table, token }: { table: string; token: string }) {
  return new Player(transport, table, token);
}

export async function letIn(by: Player, request: TicketRequest, name?: string) {
  const { ticket } = await must(by.ticket(request));
  return seatOf(by.transport, await must(new Lobby(by.transport).join(ticket, name)));
}

export async function spectatorOf(by: Player) {
  return new TableApi(by.transport, by.table, (await must(by.ticket({ kind: 'watch' }))).ticket);
}

export async function progressOf(player: Player) {
  return (await must(player.details())).progress;
}

export function madeUpWords(count: number, stem = 'OURS') {
  return Array.from({ length: count }, (_, index) => `${stem}${index}`);
}
