import { batch, computed, type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Connection, type ConnectionStatus, type Failure, type Result, type TableApi } from '../../../client/index.js';
import { isOver, mayGiveClue } from '../../../core/engine/index.js';
import type { Action, PlayerView, TableView } from '../../../core/table/index.js';
import { withComputer } from '../game/names.js';
import { orToast } from '../kit/toast.js';
import { takeFirstView } from './first-view.js';

/** Present when two people pass one device back and forth. */
export interface SharedDevice {
  readonly peeking: Signal<boolean>;
  pass(): void;
}

/** One table as this page has it open: the client's connection, as signals. */
export class TableSession {
  readonly latest = signal<TableView | undefined>(undefined);
  readonly status = signal<ConnectionStatus>('connecting');
  readonly failure = signal<Failure | undefined>(undefined);
  /** A finished game that the player has not left yet, although the partner has dealt the next. */
  readonly lingering = signal<TableView | undefined>(undefined);
  readonly view = computed(() => {
    const [old, latest] = [this.lingering.value, this.latest.value];
    return old && latest ? { ...old, seats: latest.seats } : latest;
  });
  readonly connection: Connection;

  constructor(
    readonly api: TableApi,
    /** Whether a server keeps the table, or this device does. */
    readonly keptOn: 'table' | 'local',
    readonly shared?: SharedDevice,
  ) {
    this.connection = new Connection(api, takeFirstView(api.table));
    this.update();
    this.connection.subscribe(() => batch(() => this.update()));
  }

  /** The address of the table, or of one of its screens. */
  at(screen = ''): string {
    return `#/${this.keptOn}/${this.api.table}${screen && `/${screen}`}`;
  }

  async send(action: Action): Promise<Result<TableView>> {
    const result = await this.connection.send(action);
    if (action.type === 'new-game' && (result.ok || result.code === 'stale-game')) this.moveOn();
    return result;
  }

  /** Sends an action, explains a refusal, and says whether it was stored. */
  async act(action: Action): Promise<boolean> {
    return (await orToast(this.send(action))) !== undefined;
  }

  /** A shared device lies between the two while one of them guesses, so it shows nothing private unless asked. */
  isFaceDown(): boolean {
    const view = this.view.value;
    if (!this.shared || !view?.side || isOver(view.game)) return false;
    return !mayGiveClue(view.game, view.side) && !this.shared.peeking.value;
  }

  moveOn(): void {
    this.lingering.value = undefined;
  }

  private update(): void {
    const { view, status, failure } = this.connection;
    const before = this.latest.peek();
    if (before && isOver(before.game) && view?.game.id !== before.game.id && view?.side && view.side === before.side) {
      this.lingering.value = before;
    }
    this.latest.value = view;
    this.status.value = status;
    this.failure.value = failure;
  }
}

/** A session that lasts as long as its component, and checks its connection whenever the device may have slept. */
export function useSession(open: () => TableSession): TableSession {
  const session = useMemo(open, []);
  useLayoutEffect(() => {
    const { connection } = session;
    const stop = new AbortController();
    const wake = (): void => {
      connection.setLooking(!document.hidden);
      if (!document.hidden) connection.probe();
    };
    for (const event of ['visibilitychange', 'pageshow', 'online'])
      addEventListener(event, wake, { signal: stop.signal });
    // The first view comes sooner over the open HTTP connection than over a new socket.
    wake();
    return () => {
      stop.abort();
      connection.close();
    };
  }, []);
  return session;
}

/** Whether the other side is people on devices of their own. */
export function isRemote(session: TableSession, view: TableView): boolean {
  return session.keptOn === 'table' && view.side !== null && !withComputer(view);
}

export interface ScreenProps {
  readonly session: TableSession;
  readonly view: PlayerView;
}
