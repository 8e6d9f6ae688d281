import { pause } from '../pause.js';
import { newId } from '../secrets.js';
import type { Services } from '../services.js';
import type { PeerNote } from '../store.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';

const REPEAT_PRESENCE_MS = 20_000;
const SILENT_NODE_MS = 45_000;
const ANSWER_MS = 300;

/** Keeps this node's rooms in step with other nodes on the same database. With a store of its own it does nothing. */
export class OtherNodes {
  private readonly node: string;
  private repeatedAt = 0;

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
  ) {
    this.node = newId(services.random);
    services.store.peers?.listen((note) => this.hear(note));
  }

  /** Tells the other nodes who is connected here. With `ask`, they answer in kind. */
  announce(room: Room, ask = false): void {
    const { peers } = this.services.store;
    peers?.tell({ type: 'presence', table: room.state.table.id, node: this.node, ask, ...room.presenceHere() });
  }

  async askAround(room: Room): Promise<void> {
    if (!this.services.store.peers) return;
    this.announce(room, true);
    await pause(ANSWER_MS);
  }

  /** Makes up for notes that were lost. */
  async catchUp(): Promise<void> {
    const { peers } = this.services.store;
    if (!peers) return;
    const now = this.services.now();
    const watched = [...this.rooms.open].filter(([, room]) => room.watchers.size > 0);
    for (const room of this.rooms.open.values()) room.forgetNodesSilentSince(now - SILENT_NODE_MS);
    if (now - this.repeatedAt >= REPEAT_PRESENCE_MS) {
      this.repeatedAt = now;
      for (const [, room] of watched) this.announce(room);
    }
    if (watched.length === 0) return;
    const versions = await peers.versions(watched.map(([table]) => table));
    // A version can also fall, when a database fails over to a replica that was behind.
    for (const [table, room] of watched) if (room.stale || versions.get(table) !== room.version) this.refresh(table);
  }

  private refresh(table: string): void {
    this.rooms.read(table).catch(this.services.report);
  }

  private hear(note: PeerNote): void {
    const room = this.rooms.open.get(note.table);
    if (!room) return;
    if (note.type === 'changed') {
      if (note.version !== 0 && note.version <= room.version) return;
      room.stale = true;
      // A room that nobody watches can wait until it is asked for.
      if (room.watchers.size > 0) this.refresh(note.table);
    } else if (note.node !== this.node) {
      room.hearOf(note.node, note, this.services.now());
      if (note.ask && room.watchers.size > 0) this.announce(room);
    }
  }
}
