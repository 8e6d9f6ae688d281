import type { Host } from '../host.js';
import type { Room, Watcher } from '../rooms/room.js';

/** Several polls long, so that one slow request does not show a player as away. */
const LEASE_MS = 6000;

class Poller implements Watcher {
  revision = 0;
  timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly credential: string,
    public looking: boolean,
    private readonly leave: (poller: Poller) => void,
  ) {}

  wake(): void {}

  dismiss(): void {
    clearTimeout(this.timer);
    this.leave(this);
  }
}

/** Counts a device that plays over HTTP as connected for as long as it keeps asking. */
export function notePoll(host: Host, room: Room, credential: string, looking: boolean): void {
  const known = [...room.watchers].find(
    (each): each is Poller => each instanceof Poller && each.credential === credential,
  );
  const poller = known ?? new Poller(credential, looking, (leaving) => host.unwatch(room, leaving));
  if (!known) host.watch(room, poller);
  host.attend(room, poller, { looking });
  clearTimeout(poller.timer);
  poller.timer = setTimeout(() => poller.dismiss(), LEASE_MS);
}
