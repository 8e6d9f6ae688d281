import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '../../kit/icon.js';
import { t } from '../../platform/language.js';

/** On one device the guesser's own face shows only for as long as this is held. */
export default function PeekButton({ peeking }: { peeking: Signal<boolean> }): JSX.Element {
  const peek = (on: boolean) => (): void => {
    peeking.value = on;
  };
  useEffect(() => peek(false), []);
  return (
    <button
      type="button"
      class="button tool peek"
      aria-pressed={peeking.value}
      onPointerDown={peek(true)}
      onPointerUp={peek(false)}
      onPointerLeave={peek(false)}
      onPointerCancel={peek(false)}
      onKeyDown={(event) => (event.key === ' ' || event.key === 'Enter') && peek(true)()}
      onKeyUp={peek(false)}
      onBlur={peek(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="eye" />
      {t('device.peek')}
    </button>
  );
}
