import { batch, signal } from '@preact/signals';
import type { BoardView, Card, Guess, Identity } from '../../../core/engine/index.js';

const HOLD_MS = 750;
/** By now the card has turned far enough to be read, so the rest of the table may follow. */
const TURN_MS = 280;
const AFTERGLOW_MS = { agent: 900, bystander: 1050, assassin: 1650 } as const;
/** Further behind than this, the table catches up at once. */
const MAX_GUESSES_BEHIND = 3;

/** A card that is lifted or, once it has an identity, turning over. */
export interface Reveal {
  /** The next game may be dealt, or an earlier one still be on show, while it turns. */
  readonly game: string;
  readonly card: Card;
  readonly identity?: Identity;
}

interface WithGame {
  readonly game: BoardView & { readonly id: string };
}

/** With reduced motion a guess is neither lifted nor held. */
export function isCalm(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** The guesses that a later view of the same game has, and the one on show has not. */
export function guessesAhead(shown: WithGame | undefined, later: WithGame): Guess[] {
  const guessesIn = ({ game }: WithGame): Guess[] => game.log.flatMap(({ guesses }) => guesses);
  return shown?.game.id === later.game.id ? guessesIn(later).slice(guessesIn(shown).length) : [];
}

/**
 * Shows each guess for a beat before its outcome. All that is drawn comes from `shown`, so nothing can give the outcome
 * away early. It is presentation only: the newest view is never held back from whoever needs it.
 */
export class Reveals<View extends WithGame> {
  readonly shown = signal<View | undefined>(undefined);
  readonly reveal = signal<Reveal | undefined>(undefined);
  private readonly queue: View[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lifted: { card: Card; at: number } | undefined;

  /** A view that is not `live` brings what happened unseen, and is shown as it is. */
  present(view: View, live = true): void {
    const behind = guessesAhead(this.shown.peek(), view).length;
    const wasIdle = this.queue.push(view) === 1;
    if (!live || behind > MAX_GUESSES_BEHIND) this.catchUp();
    else if (wasIdle) this.next();
  }

  /** The player's own guess is lifted from their tap on, so the wait for the host is part of the beat. */
  noteLift(card: Card): void {
    this.lifted = { card, at: Date.now() };
  }

  catchUp(): void {
    const last = this.queue.splice(0).at(-1);
    if (!last) return;
    clearTimeout(this.timer);
    batch(() => {
      this.shown.value = last;
      this.reveal.value = undefined;
    });
  }

  private next(): void {
    const [view] = this.queue;
    if (!view) return;
    const [guess, ...more] = guessesAhead(this.shown.peek(), view);
    if (guess && more.length === 0) this.stage(view.game.id, guess);
    else this.advance();
  }

  private stage(game: string, { card, identity }: Guess): void {
    const finish = (): void => {
      this.after(AFTERGLOW_MS[identity], () => {
        this.reveal.value = undefined;
      });
      this.advance();
    };
    const turn = (): void => {
      this.reveal.value = { game, card, identity };
      if (isCalm()) finish();
      else this.after(TURN_MS, finish);
    };
    if (isCalm()) {
      turn();
      return;
    }
    this.reveal.value = { game, card };
    const heldFor = this.lifted?.card === card ? Date.now() - this.lifted.at : 0;
    this.lifted = undefined;
    this.after(HOLD_MS - heldFor, turn);
  }

  private advance(): void {
    this.shown.value = this.queue.shift();
    this.next();
  }

  private after(milliseconds: number, task: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(task, milliseconds);
  }
}
