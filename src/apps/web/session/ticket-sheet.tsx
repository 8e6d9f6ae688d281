import type { TicketRequest } from '../../../core/table/index.js';
import { ShareLink } from '../kit/sharing.js';
import { openSheet } from '../kit/sheet.js';
import { orToast } from '../kit/toast.js';
import { t } from '../platform/language.js';
import { linkTo } from '../platform/server.js';
import type { TableSession } from './session.js';

const ROUTES = { invite: 'join', reinvite: 'join', recovery: 'recover', watch: 'watch' } as const;

/** Makes a secret that lets someone in, and shows it with what it does. */
export async function showTicket({ api }: TableSession, request: TicketRequest): Promise<void> {
  const made = await orToast(api.ticket(request));
  if (!made) return;
  const { kind } = request;
  const url = kind !== 'pairing' && (await linkTo(`#/${ROUTES[kind]}/${made.ticket}`));
  openSheet(
    () => t(`ticket.${kind}`),
    () => (
      <>
        <p>{t(`ticket.${kind}.text`)}</p>
        {url ? (
          <ShareLink url={url} label={t('share.link')} />
        ) : (
          <p class="code">{made.ticket.replace(/^..../, '$&-')}</p>
        )}
      </>
    ),
  );
}
