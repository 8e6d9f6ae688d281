import { Lobby, type Result, TableApi, type Transport } from '../../src/client/index.js';
import { type Card, cardsOf, type Identity, partnerOf, type Side, sidesToMove } from '../../src/core/engine/index.js';
import type { Action, PlayerView } from '../../src/core/table/index.js';
import type { NewTable } from '../../src/protocol/replies.js';

/** The value of a call that must succeed. */
export async function must<Value>(call: Promise<Result<Value>>) {
  const result = await call;
  if (!result.ok) throw new Error(`${result.code}: ${result.message}`);
  return result.value;
}

let lastId = 0;

/** One seat, played over plain calls. */
export class Player extends TableApi {
  async look() {
    return (await must(this.view())) as PlayerView;
  }

  /** Sends an action for the current game under a fresh id. */
  async act(action: Action) {
    const { game } = await this.look();
    return this.command({ ...action, id: `command-${++lastId}`, game: game.id });
  }

  async play(action: Action) {
    return (await must(this.act(action))) as PlayerView;
  }

  /** The cards of one kind on this seat's face that the partner may still pick. */
  async open(identity: Identity) {
    return openCards(await this.look(), identity);
  }
}

function openCards({ game, side }: PlayerView, identity: Identity): Card[] {
  const closed = [...game.foundCards, ...game.missed[partnerOf(side)]];
  return cardsOf(game.face, identity).filter((card) => !closed.includes(card));
}

export type Pair = Record<Side, Player> & { table: string };

export async function seatPair(transport: Transport, request: NewTable = {}): Promise<Pair> {
  const lobby = new Lobby(transport);
  const { table, token, invite = '' } = await must(lobby.create(request));
  const joined = await must(lobby.join(invite));
  return { table, a: new Player(transport, table, token), b: new Player(transport, table, joined.token) };
}

/** A clue that no board's words rule out. */
export const CLUE = { type: 'clue', word: 'zzyzx', count: 2 } as const;

/** Wins the current game, with clues that find every agent of their face. */
export async function win(pair: Pair) {
  for (;;) {
    const { game } = await pair.a.look();
    if (game.phase === 'won') return game;
    const [giver] = sidesToMove(game);
    await pair[giver].play(CLUE);
    for (const card of await pair[giver].open('agent')) await pair[partnerOf(giver)].play({ type: 'guess', card });
  }
}

/** Loses the current game to an assassin, from the start of a turn. */
export async function lose(pair: Pair) {
  const [giver] = sidesToMove((await pair.a.look()).game);
  await pair[giver].play(CLUE);
  const [card] = await pair[giver].open('assassin');
  return (await pair[partnerOf(giver)].play({ type: 'guess', card })).game;
}
