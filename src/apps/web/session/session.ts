import { batch, computed, type Signal, signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { Connection, type ConnectionStatus, type Failure, type Result, type TableApi } from '../../../client/index.js';
import { isOver } from '../../../core/engine/index.js';
import type { Action, PlayerView, TableDetails, TableView } from '../../../core/table/index.js';
import { withComputer } from '../game/names.js';
import { Reveals } from '../game/reveals.js';
import { orToast } from '../kit/notices.js';
import { takeFirstView } from './first-view.js';

export interface ScreenProps {
  readonly session: TableSession;
  readonly view: PlayerView;
}

/** Present when two people pass one device back and forth. */
export interface SharedDevice {
  readonly peeking: Signal<boolean>;
  /** The device lies between the two, so it shows nothing private. */
  isFaceDown(): boolean;
  pass(): void;
  /** The table as the other player has it. */
  across(): TableSession;
}

/** One table as this page has it open: the client's connection, as signals. */
export class TableSession {
  readonly latest = signal<TableView | undefined>(undefined);
  readonly status = signal<ConnectionStatus>('connecting');
  readonly failure = signal<Failure | undefined>(undefined);
  /** What has been sent and not yet answered, oldest first. */
  readonly pending = signal<readonly Action[]>([]);
  readonly details = signal<Result<TableDetails> | undefined>(undefined);
  /** Goes up with each view that brings what happened while the player could not see. */
  readonly catchUps = signal(0);
  readonly reveals = new Reveals<TableView>();
  /** A finished game that the player has not left yet, although the partner has dealt the next. */
  readonly lingering = signal<TableView | undefined>(undefined);
  /** What the board shows: the newest of everything but the game, which may be a beat behind. */
  readonly view = computed(() => {
    const [latest, shown] = [this.latest.value, this.lingering.value ?? this.reveals.shown.value];
    return latest && shown?.side === latest.side
      ? ({ ...latest, game: shown.game, timer: shown.timer } as TableView)
      : latest;
  });
  readonly connection: Connection;
  /** The last game that was dealt from this page, which needs no telling of it. */
  ownDeal = '';
  /** The last game whose deal the player was there for, so that they missed nothing of the one before. */
  watchedDeal = '';
  private detailsAsked = 0;
  private detailsAnswered = 0;

  constructor(
    readonly api: TableApi,
    /** Whether a server keeps the table, or this device does. It is the first part of the table's address. */
    readonly keptOn: 'table' | 'local',
    readonly shared?: SharedDevice,
  ) {
    this.connection = new Connection(api, takeFirstView(api.table));
    let before: TableView | undefined;
    this.reveals.shown.subscribe((view) => {
      const dealt = before && isOver(before.game) && view?.game.id !== before.game.id;
      if (dealt && view?.side && view.side === before?.side && !shared) this.lingering.value = before;
      before = view;
    });
    this.update();
    this.connection.subscribe(() => batch(() => this.update()));
  }

  /** The address of the board, or of one of the table's other screens. */
  at(screen = ''): string {
    return `#/${this.keptOn}/${this.api.table}${screen && `/${screen}`}`;
  }

  /** `shown` is the view on which the action was chosen. If the game has moved on since, the host refuses it. */
  async send(shown: TableView, action: Action): Promise<Result<TableView>> {
    this.pending.value = [...this.pending.peek(), action];
    const result = await this.connection.send(action, shown);
    this.pending.value = this.pending.peek().filter((each) => each !== action);
    if (result.ok && (action.type === 'new-game' || action.type === 'swap')) {
      this.ownDeal = result.value.game.id;
      this.moveOn();
    }
    return result;
  }

  /** Sends an action, explains a refusal, and says whether it was stored. */
  async act(shown: TableView, action: Action): Promise<boolean> {
    return (await orToast(this.send(shown, action))) !== undefined;
  }

  waiting<Type extends Action['type']>(type: Type): Extract<Action, { type: Type }>[] {
    return this.pending.value.filter((action): action is Extract<Action, { type: Type }> => action.type === type);
  }

  moveOn(): void {
    this.reveals.catchUp();
    this.lingering.value = undefined;
  }

  async refreshDetails(): Promise<void> {
    const asked = ++this.detailsAsked;
    const answer = await this.api.details();
    // Answers can overtake one another, and what is known stays on show while the server is out of reach.
    if (asked < this.detailsAnswered || (!answer.ok && this.details.peek()?.ok)) return;
    this.detailsAnswered = asked;
    this.details.value = answer;
  }

  private update(): void {
    const { view, status, failure } = this.connection;
    if (view && view !== this.latest.peek()) {
      const live = ['live', 'polling'].includes(this.status.peek()) && !document.hidden;
      if (!live) this.catchUps.value++;
      else if (view.game.id !== (this.latest.peek() ?? view).game.id) this.watchedDeal = view.game.id;
      this.reveals.present(view, live);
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

/** The table's details, kept current for as long as the screen is open. */
export function useDetails(session: TableSession): Result<TableDetails> | undefined {
  useEffect(() => void session.refreshDetails(), [session.latest.value?.revision, session.status.value]);
  return session.details.value;
}

/** Whether the other side is people on devices of their own. */
export function isRemote(session: TableSession, view: TableView): boolean {
  return session.keptOn === 'table' && view.side !== null && !withComputer(view);
}
