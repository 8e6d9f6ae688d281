import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Result } from '../../../client/index.js';
import { explain } from '../platform/language.js';

const message = signal('');
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      message.value = '';
    },
    2500 + 60 * text.length,
  );
}

/** The value of a call that worked. One that did not is explained to the player. */
export async function orToast<Value>(call: Promise<Result<Value>>): Promise<Value | undefined> {
  const result = await call;
  if (result.ok) return result.value;
  toast(explain(result));
  return undefined;
}

export function Toast(): JSX.Element {
  return (
    <div class="toast" role="status">
      {message.value && <p key={message.value}>{message.value}</p>}
    </div>
  );
}
