// biome-ignore-all lint/a11y/useSemanticElements: a table laid out as a grid loses its meaning in some browsers
// biome-ignore-all lint/a11y/useFocusableInteractive: the button in each cell takes the focus
import './board.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BOARD_SIZE, type Card } from '../../../../core/engine/index.js';
import { keepKeyboard } from '../../platform/keyboard.js';
import { t } from '../../platform/language.js';
import type { Reveal } from '../reveals.js';
import { CardContent, type CardLook, cardClass, cardLabel, type Names, StillCard } from './card.js';

const WIDTH = 5;
const ROWS = [0, 1, 2, 3, 4];
const LONG_PRESS_MS = 450;

interface BoardProps {
  readonly looks: readonly CardLook[];
  readonly names: Names;
  readonly language?: string;
  readonly selected?: readonly Card[];
  /** Cards to draw the eye to. */
  readonly beckoning?: readonly Card[];
  /** A guess that is on its way to the host. */
  readonly pending?: Card;
  readonly reveal?: Reveal;
  onPick?(card: Card): void;
  /** A long press, a right click or the I key. */
  onInspect?(card: Card): void;
}

/** Gives the keyboard back to the board, when the control that had it has gone. */
export function focusBoard(): void {
  // On a touch screen, or before any input, a focus ring would be taken for a selected word.
  const unasked = navigator.userActivation?.hasBeenActive === false || matchMedia('(pointer: coarse)').matches;
  const options = { preventScroll: true, ...(unasked && { focusVisible: false }) };
  document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus(options);
}

function neighbour(card: Card, key: string): Card | undefined {
  const column = card % WIDTH;
  const targets: Record<string, Card> = {
    ArrowLeft: column > 0 ? card - 1 : card,
    ArrowRight: column < WIDTH - 1 ? card + 1 : card,
    ArrowUp: card >= WIDTH ? card - WIDTH : card,
    ArrowDown: card + WIDTH < BOARD_SIZE ? card + WIDTH : card,
    Home: card - column,
    End: card - column + WIDTH - 1,
  };
  return targets[key];
}

/** It is told what to show and reports what was touched. It knows no rules. */
export function Board({
  looks,
  names,
  language,
  selected,
  beckoning,
  pending,
  reveal,
  onPick,
  onInspect,
}: BoardProps): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; long?: boolean }>({});
  const [focused, setFocused] = useState(0);
  const release = (): void => clearTimeout(press.current.timer);

  function inspect(card: Card): void {
    release();
    // Android sends its own context menu event after a long press.
    if (!press.current.long) onInspect?.(card);
    press.current.long = true;
  }

  function keyDown(event: KeyboardEvent, card: Card): void {
    press.current.long = false;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = neighbour(card, event.key);
    if (next !== undefined) grid.current?.querySelectorAll('button')[next]?.focus();
    else if (event.key === 'i') onInspect?.(card);
    else return;
    event.preventDefault();
  }

  const isLifted = (card: Card): boolean => (reveal?.card === card ? !reveal.identity : card === pending);
  const cell = (look: CardLook, card: Card): JSX.Element => (
    <div
      key={card}
      role="gridcell"
      class={`cell ${isLifted(card) ? 'lifted' : ''}`}
      style={{ '--column': card % WIDTH, '--row': Math.floor(card / WIDTH) }}
    >
      <button
        type="button"
        class={`${cardClass(look)} ${beckoning?.includes(card) ? 'beckoning' : ''}`}
        tabIndex={card === focused ? 0 : -1}
        aria-label={cardLabel(look, names)}
        aria-pressed={selected ? selected.includes(card) : undefined}
        onMouseDown={keepKeyboard}
        onFocus={() => setFocused(card)}
        onKeyDown={(event) => keyDown(event, card)}
        onClick={() => {
          if (!press.current.long) onPick?.(card);
          press.current.long = false;
        }}
        onPointerDown={() => {
          release();
          press.current = { timer: onInspect && setTimeout(() => inspect(card), LONG_PRESS_MS) };
        }}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onContextMenu={(event) => {
          event.preventDefault();
          if (onInspect) inspect(card);
        }}
      >
        <CardContent look={look} language={language} />
      </button>
      {reveal?.card === card && reveal.identity && (
        <div class={`turning ${reveal.identity}`} aria-hidden="true">
          <div>
            <StillCard look={{ word: look.word }} language={language} extra="before" />
            <StillCard look={{ word: look.word, cover: reveal.identity, portrait: card }} language={language} />
          </div>
        </div>
      )}
    </div>
  );

  return (
    <div ref={grid} role="grid" class="board" aria-label={t('board.label')}>
      {ROWS.map((row) => (
        <div key={row} role="row">
          {looks.slice(row * WIDTH, (row + 1) * WIDTH).map((look, column) => cell(look, row * WIDTH + column))}
        </div>
      ))}
    </div>
  );
}
