import { cityNamed, withMark } from '../campaign/index.js';
import { isOver, isUnderWay, partnerOf, type Side } from '../engine/index.js';
import type { Command } from './commands.js';
import { newGame, redeal, redealForNewcomer, swapWord, type WordSource } from './deal.js';
import { star } from './hall.js';
import { deleteList } from './lists.js';
import { correctClue, playMove, type Referee, staleRefusal, writeClue } from './play.js';
import { isRefusal } from './refusal.js';
import { withCommonRevision } from './revision.js';
import { removeSeat, revokeDevice } from './seats/departures.js';
import { acceptDevice, beforeActing, giveBackAt } from './seats/give-back.js';
import { hasComputer, hasRoomOn, withPush, withSeat } from './seats/seats.js';
import type { Player } from './seats/types.js';
import { nudge, point, say } from './talk.js';
import type { Context, FinishedGame, Outcome, Table, TableState } from './types.js';

export interface CommandContext extends Context {
  readonly referee: Referee;
  /** Present for the commands that deal words. */
  readonly source?: WordSource;
  /** The game that a `star` names, if the table has it. */
  readonly finished?: FinishedGame;
  /** The pack that steps in for a list that is deleted. */
  readonly fallbackPack: string;
}

const CHANGES_SEATS: readonly Command['type'][] = ['move-seat', 'remove-seat', 'accept-device', 'revoke-device'];

/** Judges one command from a player against the table as it is now. */
export function decideCommand(state: TableState, player: Player, command: Command, context: CommandContext): Outcome {
  const stale = staleRefusal(state, player.seat.side, command);
  if (stale) return stale;
  const table = beforeActing(state.table, player, CHANGES_SEATS.includes(command.type), context);
  if (table === state.table) return decideAction(state, player, command, context);
  const seat = table.seats.find(({ id }) => id === player.seat.id) ?? player.seat;
  const outcome = decideAction({ ...state, table }, { ...player, seat }, command, context);
  return isRefusal(outcome) ? outcome : { table, ...outcome };
}

function decideAction(state: TableState, player: Player, command: Command, context: CommandContext): Outcome {
  const { table, game } = state;
  const { seat } = player;
  switch (command.type) {
    case 'clue':
    case 'guess':
    case 'stop':
    case 'penalty':
      return playMove(state, seat.side, command, context.referee, context);
    case 'correct-clue':
      return correctClue(state, seat.side, command, context.referee);
    case 'write-clue':
      return writeClue(state, seat.side, command.clueTurn, command.word);
    case 'new-game':
      if (command.agreed && table.proposal?.by !== partnerOf(seat.side)) return { code: 'stale-turn' };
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
      return { table: { ...table, game: { ...table.game, computerOpens: true, computerStuck: undefined } } };
    case 'nudge':
      return nudge(state, seat.side, context.now);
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
    case 'star':
      return star(table, context.finished, command.clueTurn, command.on);
    case 'forget-lessons':
      return { table: { ...table, lessons: undefined } };
    case 'delete-list':
      return deleteList(table, command.name, context.fallbackPack);
    case 'rename':
      return { table: withSeat(table, { ...seat, name: command.name }) };
    case 'move-seat':
      return moveSeat(state, command.seat, command.side, context);
    case 'remove-seat':
      return removeSeat(table, seat, command.seat, context);
    case 'accept-device':
      return acceptDevice(table, seat, command.device, context);
    case 'revoke-device': {
      const revoked = revokeDevice(table, player, command.device, context);
      // A give-back that is refused may have seen this face, which costs nothing to replace before the first clue.
      const exposed = giveBackAt(seat)?.id === command.device && game.log.length === 0;
      return exposed && !isRefusal(revoked)
        ? redealForNewcomer({ ...state, ...revoked, events: state.events }, context)
        : revoked;
    }
    case 'stop-watchers':
      return { table: { ...table, watchHash: undefined, watchBy: undefined } };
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
    dailyKey: undefined,
  };
  // The seat has seen one face of a game that is still to be played, so that game needs a new key.
  return isOver(game) ? { table: moved } : redeal({ ...state, table: moved }, context);
}

function pauseTimer(table: Table, paused: boolean, now: number): Table {
  const { timer } = table;
  if (!timer) return table;
  const elapsed = (timer.pausedAt ?? now) - timer.startedAt;
  return { ...table, timer: { seconds: timer.seconds, startedAt: now - elapsed, pausedAt: paused ? now : null } };
}
