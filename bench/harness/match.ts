import type { Move, Side } from '../servers/rules.js';
import { type Step, scriptFor } from './script.js';

/** What the load needs from a view. Every client decodes the whole view to get it. */
export interface Seen {
  /** Grows by one with each move. */
  readonly progress: number;
  readonly phase: string;
  readonly face: string;
}

export interface Seat {
  send(move: Move | { type: 'new-game' }): void;
  close(): void;
}

export type Connect = (side: Side, hear: (seen: Seen) => void) => Promise<Seat>;

const NO_ANSWER_MS = 30_000;

/** Two connected seats playing the script, on any of the servers. */
export class Match {
  private readonly seats = {} as Record<Side, Seat>;
  private readonly seen: Partial<Record<Side, Seen & { at: number }>> = {};
  private steps: Step[] = [];
  private onView = (): void => {};

  static async open(connect: Connect): Promise<Match> {
    const match = new Match();
    for (const side of ['a', 'b'] as const) {
      match.seats[side] = await connect(side, (seen) => match.hear(side, seen));
    }
    await match.reach(0);
    match.writeScript();
    return match;
  }

  get movesLeft(): number {
    return this.steps.length;
  }

  /** Resolves when both seats have the move, with the milliseconds that it took to reach the partner. */
  async move(): Promise<number> {
    const [by, move] = this.steps.shift() as Step;
    const sent = performance.now();
    await this.send(by, move);
    if (this.steps.length === 0 && this.seen.a?.phase !== 'won') throw new Error('A scripted game was not won');
    return (this.seen[by === 'a' ? 'b' : 'a']?.at ?? Number.NaN) - sent;
  }

  /** Duet only: the next game at the same table. */
  async dealAgain(): Promise<void> {
    await this.send('a', { type: 'new-game' });
    this.writeScript();
  }

  close(): void {
    this.seats.a.close();
    this.seats.b.close();
  }

  private writeScript(): void {
    this.steps = scriptFor({ a: this.seen.a?.face ?? '', b: this.seen.b?.face ?? '' });
  }

  private send(by: Side, move: Parameters<Seat['send']>[0]): Promise<void> {
    const reached = this.reach((this.seen[by]?.progress ?? 0) + 1);
    this.seats[by].send(move);
    return reached;
  }

  private hear(side: Side, { progress, phase, face }: Seen): void {
    this.seen[side] = { progress, phase, face, at: performance.now() };
    this.onView();
  }

  private reach(progress: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const limit = setTimeout(() => reject(new Error('A server did not answer a move')), NO_ANSWER_MS);
      this.onView = () => {
        const { a, b } = this.seen;
        if (!a || !b || a.progress < progress || b.progress < progress) return;
        clearTimeout(limit);
        resolve();
      };
      this.onView();
    });
  }
}
