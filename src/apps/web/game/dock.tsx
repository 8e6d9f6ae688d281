import './layout.css';
import type { ComponentChildren, JSX } from 'preact';
import type { ClueView } from '../../../core/engine/index.js';
import { Notices } from '../kit/notices.js';
import { useSettled } from '../kit/settled.js';
import { keepKeyboard } from '../platform/keyboard.js';
import { clueWord } from './story.js';

/** Whose move it is, and the one thing most worth knowing. */
export interface Prompt {
  readonly title: string;
  readonly detail: string;
  /** An `objection` is about what is being typed, so no notice may take its place. */
  readonly tone?: 'hint' | 'warning' | 'objection';
  readonly mine?: boolean;
}

interface DockProps {
  readonly prompt: Prompt;
  readonly clue?: ClueView;
  /** Beside the headline, far from the main button. */
  readonly aside?: ComponentChildren;
  /** When it changes, the controls are others, and take no tap for an instant. */
  readonly moment?: string;
  readonly children?: ComponentChildren;
}

/** The headline, which is the clue while there is one, and under it the controls for the move. */
export function Dock({ prompt, clue, aside, moment, children }: DockProps): JSX.Element {
  const state = `${prompt.mine ? 'mine' : ''} ${useSettled(moment) || moment === undefined ? '' : 'settling'}`;
  const detail = <p class={`detail ${prompt.tone ?? ''}`}>{prompt.detail}</p>;
  return (
    <>
      <div class={`headline ${state} ${clue ? 'with-clue' : ''}`}>
        <div>
          <h2>{prompt.title}</h2>
          {clue && <ClueSlip key={`${clue.word} ${clue.count}`} clue={clue} />}
        </div>
        {aside}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is */}
      <section class={`dock ${state}`} onMouseDown={keepKeyboard}>
        <Notices own={prompt.tone === 'objection'}>{detail}</Notices>
        {children}
      </section>
    </>
  );
}

/** A clue as a teleprinter would bring it. */
export function ClueSlip({ clue }: { clue: ClueView }): JSX.Element {
  const word = clueWord(clue);
  return (
    <p class={`slip ${word.length > 8 ? 'long' : ''}`} style={{ '--letters': word.length }}>
      <bdi>{word}</bdi> <b>{clue.count}</b>
    </p>
  );
}
