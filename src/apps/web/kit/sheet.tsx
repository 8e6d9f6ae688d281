import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../platform/language.js';
import { interceptBack } from '../platform/route.js';
import { Button } from './button.js';
import { Notices, PageNotices } from './notices.js';
import { useSettled } from './settled.js';

interface Open {
  readonly id: number;
  readonly title: () => string;
  readonly body: (close: () => void) => ComponentChildren;
  readonly onClose?: () => void;
  /** The player did not ask for it, so a tap that is already on its way must not answer it. */
  readonly unasked?: boolean;
}

const UNASKED_MS = 800;

const stack = signal<readonly Open[]>([]);
let lastId = 0;

/** Opens a dialog over whatever is there, and gives the way to close it. The title follows a change of language. */
export function openSheet(
  title: Open['title'],
  body: Open['body'],
  options: Pick<Open, 'onClose' | 'unasked'> = {},
): () => void {
  const open = { id: ++lastId, title, body, ...options };
  stack.value = [...stack.peek(), open];
  return () => remove(open);
}

function remove(open: Open): void {
  if (!stack.peek().includes(open)) return;
  stack.value = stack.peek().filter((each) => each !== open);
  open.onClose?.();
}

export function closeSheets(): void {
  for (const open of stack.peek()) remove(open);
}

export function confirm(question: {
  title: string;
  text: string;
  action: string;
  harmless?: boolean;
}): Promise<boolean> {
  return new Promise((resolve) => {
    const body = (close: () => void): JSX.Element => (
      <>
        <p>{question.text}</p>
        <div class="actions">
          <Button onClick={close}>{t('common.cancel')}</Button>
          <Button
            kind={question.harmless ? 'primary' : 'danger'}
            onClick={() => {
              resolve(true);
              close();
            }}
          >
            {question.action}
          </Button>
        </div>
      </>
    );
    openSheet(() => question.title, body, { onClose: () => resolve(false) });
  });
}

/** Tells the player something that they must not miss. */
export function announce(title: string, body: ComponentChildren): () => void {
  return openSheet(
    () => title,
    (close) => (
      <>
        {body}
        <Button kind="primary" onClick={close}>
          {t('common.ok')}
        </Button>
      </>
    ),
    { unasked: true },
  );
}

export function Overlays(): JSX.Element {
  const sheets = stack.value;
  const top = sheets.at(-1);
  useLayoutEffect(() => void interceptBack(top && (() => remove(top))), [top]);
  return (
    <>
      {sheets.map((open) => (
        <Sheet key={open.id} open={open} top={open === top} />
      ))}
      <PageNotices />
    </>
  );
}

function Sheet({ open, top }: { open: Open; top: boolean }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  const heading = useId();
  const close = (): void => remove(open);
  const settled = useSettled(open.id, UNASKED_MS) || !open.unasked;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not only removing it, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog
    <dialog
      ref={dialog}
      class={`sheet ${settled ? '' : 'settling'}`}
      aria-labelledby={heading}
      onClose={close}
      // On the click, or it would land on whatever is under the backdrop. A drag that began inside does not count.
      onClick={(event) => settled && event.target === dialog.current && pressed.current === event.target && close()}
      onPointerDown={(event) => {
        pressed.current = event.target;
      }}
    >
      <header>
        <h2 id={heading}>{open.title()}</h2>
        <Button kind="quiet" icon="close" label={t('common.close')} onClick={close} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="stack" tabIndex={0}>
        {open.body(close)}
      </div>
      {/* A modal dialog hides all that is outside it. */}
      {top && <Notices inSheet />}
    </dialog>
  );
}
