import { pause } from '../pause.js';
import { newId } from '../secrets.js';
import type { Services } from '../services.js';
import type { PeerNote } from '../store.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';

const REPEAT_PRESENCE_MS = 20_000;
const SILENT_NODE_MS = 45_000;
const ANSWER_MS = 300;

/** Keeps this node's rooms in step with whoever else writes to the same database. */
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

  /** Makes up for notes that were lost, and for writers that send none. */
  async catchUp(): Promise<void> {
    const { store } = this.services;
    if (store.peers) this.repeatPresence();
    if (!store.versions || (await store.changedElsewhere?.()) === false) return;
    const watched = this.watchedRooms();
    if (watched.length === 0) return;
    const versions = await store.versions(watched.map(([table]) => table));
    // A version can also fall, when a database fails over to a replica that was behind.
    for (const [table, room] of watched) if (room.stale || versions.get(table) !== room.version) this.refresh(table);
  }

  private repeatPresence(): void {
    const now = this.services.now();
    for (const room of this.rooms.open.values()) room.forgetSilentNodes(now, SILENT_NODE_MS);
    // The clock may have stepped back.
    if (Math.abs(now - this.repeatedAt) < REPEAT_PRESENCE_MS) return;
    this.repeatedAt = now;
    for (const [, room] of this.watchedRooms()) this.announce(room);
  }

  private watchedRooms(): [string, Room][] {
    return [...this.rooms.open].filter(([, room]) => room.watchers.size > 0);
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
