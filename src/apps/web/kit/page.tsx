import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../platform/language.js';
import { Button } from './button.js';

interface PageProps {
  readonly title: string;
  readonly back?: string;
  readonly wide?: boolean;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of every screen but the home and the board. */
export function Page({ title, back = '#/', wide, tools, children }: PageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader is told of the new screen by the focus landing on its name.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <main class={`page stack ${wide ? 'wide' : ''}`}>
      <header class="bar">
        <Button kind="quiet" icon="back" label={t('common.back')} href={back} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {tools}
      </header>
      {children}
    </main>
  );
}

/** A sheet of paper with a tab, as in a file. */
export function Folder({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="folder">
      <h2 class="label">{title}</h2>
      <div class="stack">{children}</div>
    </section>
  );
}
