import { useEffect, useState } from 'preact/hooks';
import { Lobby } from '../../../client/index.js';
import type { ServerInfo } from '../../../protocol/replies.js';
import type { TableSession } from './session.js';

const known = new WeakMap<TableSession, ServerInfo>();

/** What the table's host offers. If the answer is lost, it is asked for again as soon as the table is heard from. */
export function useServerInfo(session: TableSession): ServerInfo | undefined {
  const [info, setInfo] = useState(known.get(session));
  useEffect(() => {
    if (info) return;
    new Lobby(session.api.transport).info().then((answer) => {
      if (!answer.ok) return;
      known.set(session, answer.value);
      setInfo(answer.value);
    });
  }, [session.latest.value, session.status.value]);
  return info;
}
