import './layout.css';
import type { ComponentChildren, JSX } from 'preact';
import type { ClueView } from '../../../core/engine/index.js';
import { clueWord } from './story.js';

/** Whose move it is, and below that the one thing most worth knowing. */
export interface Prompt {
  readonly title: string;
  readonly detail: string;
  readonly tone?: 'hint' | 'warning';
  readonly mine?: boolean;
}

/** The place under the board that says whose move it is, and holds the controls for it. */
export function Dock({ prompt, children }: { prompt: Prompt; children?: ComponentChildren }): JSX.Element {
  return (
    <section class={`dock ${prompt.mine ? 'mine' : ''}`}>
      <div class="prompt" role="status">
        <h2>{prompt.title}</h2>
        <p class={prompt.tone}>{prompt.detail}</p>
      </div>
      {children}
    </section>
  );
}

/** A clue as a strip from a teleprinter. */
export function ClueSlip({ clue }: { clue: ClueView }): JSX.Element {
  const word = clueWord(clue);
  return (
    <p class="slip" style={{ '--letters': word.length }}>
      <bdi>{word}</bdi> <b>{clue.count}</b>
    </p>
  );
}
