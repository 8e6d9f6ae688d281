import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Result } from '../../../client/index.js';
import { explain, t } from '../platform/language.js';
import { Icon } from './icon.js';
import { useSettled } from './settled.js';

export interface Notice {
  readonly text: string;
  readonly warning?: boolean;
  readonly action?: { readonly label: string; run(): unknown };
}

const MAX_SHOWN_MS = 8000;

const passing = signal<Notice | undefined>(undefined);
/** What holds for as long as it is true, such as a lost connection or a question from the partner. */
const standing = signal<Notice | undefined>(undefined);
/** How many places on the screen show notices in their own layout, so that none has to be laid over it. */
const places = signal(0);
let timer: ReturnType<typeof setTimeout> | undefined;

export function dismissToast(): void {
  passing.value = undefined;
}

/** A message that goes by itself, or at a tap. */
export function toast(text: string, action?: Notice['action']): void {
  passing.value = { text, action };
  startReading();
}

/** Nobody reads a hidden page, so what is said to one waits for the player's return. */
function startReading(): void {
  clearTimeout(timer);
  const { text = '', action } = passing.peek() ?? {};
  if (document.hidden) return;
  timer = setTimeout(dismissToast, action ? MAX_SHOWN_MS : Math.min(MAX_SHOWN_MS, 2500 + 60 * text.length));
}
addEventListener('visibilitychange', startReading);

/** The value of a call that worked. One that did not is explained to the player. */
export async function orToast<Value>(call: Promise<Result<Value>>): Promise<Value | undefined> {
  const result = await call;
  if (result.ok) return result.value;
  toast(explain(result));
  return undefined;
}

export function useStandingNotice(notice: Notice | undefined): void {
  useLayoutEffect(() => {
    standing.value = notice;
    return () => {
      standing.value = undefined;
    };
  });
}

/** Shows the notice of the moment in place of its children. In a sheet only a passing one, and with `own` none. */
export function Notices({
  inSheet,
  own,
  children,
}: {
  inSheet?: boolean;
  own?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  useLayoutEffect(() => {
    places.value++;
    return () => void places.value--;
  }, []);
  const notice = own ? undefined : (passing.value ?? (inSheet ? undefined : standing.value));
  return (
    <div class="notices" role="status">
      {notice ? <Strip key={notice.text} notice={notice} /> : children}
    </div>
  );
}

/** At the foot of a screen that has no place of its own for them. */
export function PageNotices(): JSX.Element {
  const notice = places.value === 0 ? (passing.value ?? standing.value) : undefined;
  return (
    <div class="notices at-foot" role="status">
      {notice && <Strip key={notice.text} notice={notice} />}
    </div>
  );
}

function Strip({ notice }: { notice: Notice }): JSX.Element {
  const { text, warning, action } = notice;
  const passes = notice === passing.peek();
  function act(): void {
    if (passes) dismissToast();
    action?.run();
  }
  return (
    <div class={`notice ${warning ? 'warning' : ''} ${useSettled(text) ? '' : 'settling'}`}>
      <p dir="auto">{text}</p>
      {action && (
        <button type="button" class="button" onClick={act}>
          {action.label}
        </button>
      )}
      {passes && (
        <button type="button" class="button quiet square" aria-label={t('common.dismiss')} onClick={dismissToast}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
