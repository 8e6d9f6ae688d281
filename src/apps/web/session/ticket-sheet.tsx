import { Lobby } from '../../../client/index.js';
import type { TicketRequest } from '../../../core/table/index.js';
import { Button } from '../kit/button.js';
import { orToast, toast } from '../kit/notices.js';
import { ShareLink } from '../kit/sharing.js';
import { confirm, openSheet } from '../kit/sheet.js';
import { explain, t } from '../platform/language.js';
import { remembered } from '../platform/remembered.js';
import { linkTo } from '../platform/server.js';
import type { TableSession } from './session.js';

const ROUTES = { invite: 'join', reinvite: 'join', recovery: 'recover', watch: 'watch' } as const;

type Lasting = 'recovery' | 'watch';

/** Makes a secret that lets someone in, and shows it with what it does. */
export async function showTicket(session: TableSession, request: TicketRequest, renew = false): Promise<void> {
  const { kind } = request;
  const lasting = kind === 'recovery' || kind === 'watch';
  const ticket = lasting
    ? await lastingTicket(session, kind, renew)
    : (await orToast(session.api.ticket(request)))?.ticket;
  if (!ticket) return;
  const url = kind !== 'pairing' && (await linkTo(`#/${ROUTES[kind]}/${ticket}`));
  openSheet(
    () => t(`ticket.${kind}`),
    (close) => (
      <>
        <p>{t(`ticket.${kind}.text`)}</p>
        {url ? <ShareLink url={url} label={t('share.link')} /> : <p class="code">{ticket.replace(/^..../, '$&-')}</p>}
        {lasting && (
          <Button kind="quiet" onClick={() => Promise.resolve(close()).then(() => showTicket(session, request, true))}>
            {t('ticket.renew')}
          </Button>
        )}
      </>
    ),
  );
}

/** The server keeps only a hash, so the page keeps the link to show it again. One that is in use ends only if asked. */
async function lastingTicket({ api }: TableSession, kind: Lasting, renew: boolean): Promise<string | undefined> {
  const kept = remembered(`${kind} ${api.table}`, '');
  const peeked = kept.value && !renew ? await new Lobby(api.transport).peek(kept.value) : undefined;
  if (peeked?.ok && peeked.value.kind === kind) return kept.value;

  let made = await api.ticket({ kind, replace: false });
  if (!made.ok && made.code === 'link-exists') {
    const action = t('ticket.renew');
    if (!(await confirm({ title: t(`ticket.${kind}`), text: t('ticket.renewText'), action }))) return undefined;
    made = await api.ticket({ kind });
  }
  if (!made.ok) return void toast(explain(made));
  kept.value = made.value.ticket;
  return kept.value;
}
