import './cover.css';
import type { ComponentChildren, JSX } from 'preact';
import { Hero } from './hero.js';

interface CoverProps {
  /** The game's own name, by default. */
  readonly title?: string;
  readonly text: string;
  readonly children: ComponentChildren;
}

/** The front of the file: the picture, a title and what to do. */
export function Cover({ title, text, children }: CoverProps): JSX.Element {
  return (
    <main class="cover">
      <header>
        <Hero />
        <h1 class={title ? '' : 'brand'}>{title ?? 'Duet'}</h1>
        <p>{text}</p>
      </header>
      <div class="stack">{children}</div>
    </main>
  );
}

/** A few words under the cover's picture. */
export function Illustrated({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="stack illustrated">
      <Hero />
      {children}
    </div>
  );
}
