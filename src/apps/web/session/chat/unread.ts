import type { Signal } from '@preact/signals';
import type { Message, PlayerView } from '../../../../core/table/index.js';
import { remembered } from '../../platform/remembered.js';
import { REACTIONS } from './open-chat.js';

export type Channel = 'table' | 'side';

export function messagesIn(view: PlayerView, channel: Channel): readonly Message[] {
  return (channel === 'table' ? view.tableChat : view.sideChat) ?? [];
}

/**
 * The newest message from someone else, with the game for a side's chat, whose numbers start again at each deal. A
 * reaction floats over the board, and leaves nothing to read.
 */
function newest(view: PlayerView, channel: Channel): string {
  const message = messagesIn(view, channel).findLast(
    ({ seat, text }) => seat !== view.seat && !REACTIONS.includes(text),
  );
  return message ? `${channel === 'side' ? view.game.id : ''} ${message.number}` : '';
}

function lastRead(view: PlayerView, channel: Channel): Signal<string> {
  return remembered(`read ${view.table} ${channel}`, '');
}

export function unreadIn(view: PlayerView, channel: Channel): boolean {
  return !['', lastRead(view, channel).value].includes(newest(view, channel));
}

export function markRead(view: PlayerView, channel: Channel): void {
  lastRead(view, channel).value = newest(view, channel);
}
