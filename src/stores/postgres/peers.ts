import type pg from 'pg';
import * as z from 'zod';
import type { PeerNote, Peers } from '../../host/store.js';
import { configFor, connect, disconnect, TIME_LIMITS } from './connection.js';
import type { Database } from './database.js';
import { IN_USE_LOCK } from './schema.js';

const CHANNEL = 'duet';
const RECONNECT_MS = 500;
/** A connection that only listens would never notice that the other end has vanished. */
const PROBE_MS = 10_000;

const noteSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('changed'), table: z.string(), version: z.number() }),
  z.object({
    type: z.literal('presence'),
    table: z.string(),
    node: z.string(),
    ask: z.boolean(),
    online: z.array(z.string()),
    looking: z.array(z.string()),
    typing: z.array(z.string()).optional(),
    spectators: z.number(),
  }),
]) satisfies z.ZodType<PeerNote>;

/**
 * Notes between nodes, by LISTEN and NOTIFY. They are sent after a commit and not within it: a transaction that
 * notifies holds a global lock while it waits for the disk, which would put every table's moves in one line.
 */
export class PostgresPeers implements Peers {
  private readonly hearers: ((note: PeerNote) => void)[] = [];
  /** The latest note of each kind for each table. */
  private readonly unsent = new Map<string, PeerNote>();
  /** The tables at which this node last said that somebody is connected, with the name that it gave itself. */
  private readonly attended = new Map<string, string>();
  private sending: Promise<void> | undefined;
  private listener: pg.Client | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private checking: Promise<void> | undefined;
  private closed = false;

  constructor(
    private readonly url: string,
    private readonly database: Database,
  ) {}

  async start(): Promise<void> {
    await this.openListener();
    this.checkListenerIn(PROBE_MS);
  }

  tell(note: PeerNote): void {
    if (this.closed) return;
    if (note.type === 'presence') {
      if (note.online.length + note.spectators > 0) this.attended.set(note.table, note.node);
      else this.attended.delete(note.table);
    }
    const key = `${note.type} ${note.table}`;
    const earlier = this.unsent.get(key);
    const stillAsks = note.type === 'presence' && earlier?.type === 'presence' && earlier.ask;
    this.unsent.set(key, stillAsks ? { ...note, ask: true } : note);
    this.sending ??= this.send();
  }

  listen(hear: (note: PeerNote) => void): void {
    this.hearers.push(hear);
  }

  async close(): Promise<void> {
    // Without a goodbye, the other nodes would go on showing these players as connected.
    for (const [table, node] of this.attended) {
      this.tell({ type: 'presence', table, node, ask: false, online: [], looking: [], spectators: 0 });
    }
    this.closed = true;
    clearTimeout(this.timer);
    await Promise.all([this.sending, this.checking]);
    if (this.listener) await disconnect(this.listener);
  }

  /** One batch at a time, so that notes keep their order and a busy node needs few round trips. */
  private async send(): Promise<void> {
    while (this.unsent.size > 0) {
      const notes = [...this.unsent.values()].map((note) => JSON.stringify(note));
      this.unsent.clear();
      const sql = `SELECT count(pg_notify('${CHANNEL}', note)) FROM unnest($1::text[]) AS note`;
      // The nodes poll for what they have missed, and report it if that fails too.
      await this.database.rows(sql, notes).catch(() => {});
    }
    this.sending = undefined;
  }

  private async openListener(): Promise<void> {
    const client = await connect({ ...configFor(this.url), ...TIME_LIMITS });
    client.on('notification', ({ payload }) => this.hear(payload));
    client.on('end', () => {
      if (this.listener !== client) return;
      this.listener = undefined;
      if (!this.checking) this.checkListenerIn(RECONNECT_MS);
    });
    try {
      await client.query(`SELECT pg_advisory_lock_shared(${IN_USE_LOCK}); LISTEN ${CHANNEL}`);
      this.listener = client;
    } catch (error) {
      await disconnect(client);
      throw error;
    }
  }

  private checkListenerIn(delay: number): void {
    clearTimeout(this.timer);
    if (this.closed) return;
    this.timer = setTimeout(() => {
      this.checking = this.checkListener().then(() => {
        this.checking = undefined;
        this.checkListenerIn(this.listener ? PROBE_MS : RECONNECT_MS);
      });
    }, delay);
  }

  /** Probes the listening connection, or opens another. */
  private async checkListener(): Promise<void> {
    const { listener } = this;
    try {
      await (listener ? listener.query('SELECT') : this.openListener());
    } catch {
      this.listener = undefined;
      if (listener) await disconnect(listener);
    }
  }

  private hear(payload = ''): void {
    let note: PeerNote;
    try {
      note = noteSchema.parse(JSON.parse(payload));
    } catch {
      // Any user of the database can notify on any channel.
      return;
    }
    for (const hear of this.hearers) hear(note);
  }
}
