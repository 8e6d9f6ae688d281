import { signal } from '@preact/signals';
import { lazy } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import type { TableSession } from '../session.js';

export const Chat = lazy(() => import('./chat.js'));

export const REACTIONS = ['👏', '😅', '😱', '🤔', '🎉', '❤️'];
/** The newest reaction, which floats up over the board. */
export const reaction = signal<{ readonly text: string; readonly from: string } | undefined>(undefined);

export function openChat(session: TableSession): void {
  openSheet(
    () => t('chat.title'),
    () => <Chat session={session} />,
  );
}
