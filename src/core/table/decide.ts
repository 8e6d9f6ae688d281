import { cityNamed, withMark } from '../campaign/index.js';
import { isOver, isUnderWay, type Side } from '../engine/index.js';
import type { Command } from './commands.js';
import { hasComputer, newGame, redeal, swapWord, type WordSource } from './deal.js';
import { playMove, type Referee, staleRefusal, writeClue } from './play.js';
import { hasRoomOn, removeSeat, revokeDevice, withPush, withSeat } from './seats.js';
import { deleteList } from './shelf.js';
import { point, say } from './talk.js';
import type { Context, Outcome, Player, Table, TableState } from './types.js';
import { withCommonRevision } from './view.js';

export interface CommandContext extends Context {
  readonly referee: Referee;
  /** Present for the commands that deal words. */
  readonly source?: WordSource;
}

/** Judges one command from a player against the table as it is now. */
export function decideCommand(state: TableState, player: Player, command: Command, context: CommandContext): Outcome {
  const { table, game } = state;
  const { seat } = player;
  const stale = staleRefusal(state, seat.side, command);
  if (stale) return stale;

  switch (command.type) {
    case 'clue':
    case 'guess':
    case 'stop':
    case 'penalty':
      return playMove(state, seat.side, command, context.referee, context);
    case 'write-clue':
      return writeClue(state, seat.side, command.clueTurn, command.word);
    case 'new-game':
      return newGame(state, command, command.abandon ?? false, sourceIn(context), context);
    case 'swap':
      return swapWord(state, command.card, sourceIn(context), context);
    case 'propose': {
      if (isOver(game)) return { code: 'game-over' };
      const setup = { mode: command.mode, settings: command.settings };
      return { table: { ...table, proposal: { by: seat.side, setup } } };
    }
    case 'decline':
      return { table: { ...table, proposal: undefined } };
    case 'computer-opens':
      if (!hasComputer(table)) return { code: 'no-computer' };
      return { table: { ...table, game: { ...table.game, computerOpens: true } } };
    case 'point':
      return point(state, seat, command.cards);
    case 'say':
      return say(state, seat, command.to, command.text);
    case 'quiet':
      return { table: { ...table, quiet: command.on } };
    case 'set-timer': {
      const { seconds } = command;
      return { table: { ...table, timer: seconds ? { seconds, startedAt: context.now, pausedAt: null } : undefined } };
    }
    case 'pause-timer':
      return { table: pauseTimer(table, command.paused, context.now) };
    case 'mark-city': {
      if (!cityNamed(command.city)) return { code: 'unknown-city' };
      const campaign = withMark(table.progress.campaign, command.city, command.won);
      return { table: { ...table, played: true, progress: { ...table.progress, campaign } } };
    }
    case 'delete-list':
      return deleteList(table, command.name);
    case 'rename':
      return { table: withSeat(table, { ...seat, name: command.name }) };
    case 'move-seat':
      return moveSeat(state, command.seat, command.side, context);
    case 'remove-seat':
      return removeSeat(table, command.seat);
    case 'revoke-device':
      return revokeDevice(table, player, command.device);
    case 'stop-watchers':
      return { table: { ...table, watchHash: undefined } };
    case 'subscribe':
      return { table: withPush(table, player.device?.id ?? '', command.subscription ?? undefined) };
  }
}

function sourceIn({ source }: CommandContext): WordSource {
  if (!source) throw new Error('A command that deals needs a source of words');
  return source;
}

function moveSeat(state: TableState, seatId: string, side: Side, context: Context): Outcome {
  const { table, game } = state;
  const seat = table.seats.find(({ id, computer }) => id === seatId && !computer);
  if (!seat) return { code: 'unknown-seat' };
  if (seat.side === side) return {};
  if (isUnderWay(game)) return { code: 'game-under-way' };
  if (!hasRoomOn(table, side)) return { code: 'side-full' };
  const moved: Table = {
    ...withCommonRevision(withSeat(table, { ...seat, side }), context.version),
    invites: table.invites.filter((invite) => !(invite.first && invite.side === side)),
    chat: table.chat?.table && { table: table.chat.table },
    pointers: undefined,
  };
  // The seat has seen one face of a game that is still to be played, so that game needs a new key.
  return isOver(game) ? { table: moved } : redeal({ ...state, table: moved }, game.words, context);
}

function pauseTimer(table: Table, paused: boolean, now: number): Table {
  const { timer } = table;
  if (!timer) return table;
  const elapsed = (timer.pausedAt ?? now) - timer.startedAt;
  return { ...table, timer: { seconds: timer.seconds, startedAt: now - elapsed, pausedAt: paused ? now : null } };
}
