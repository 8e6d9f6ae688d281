import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { mayGiveClue, sidesToMove } from '../../../../core/engine/index.js';
import type { PlayerView } from '../../../../core/table/index.js';
import { Button } from '../../kit/button.js';
import { Icon } from '../../kit/icon.js';
import { t } from '../../platform/language.js';
import type { SharedDevice } from '../../session/session.js';

/** The two controls that only a shared device has. */
export default function SharedTools({ shared, view }: { shared: SharedDevice; view: PlayerView }): JSX.Element {
  const peek = (on: boolean) => (): void => {
    shared.peeking.value = on;
  };
  useEffect(() => peek(false), []);
  return (
    <>
      {sidesToMove(view.game).length > 1 && <Button icon="people" label={t('device.pass')} onClick={shared.pass} />}
      {!mayGiveClue(view.game, view.side) && (
        <button
          type="button"
          class="button square peek"
          aria-label={t('device.peek')}
          title={t('device.peek')}
          aria-pressed={shared.peeking.value}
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
        </button>
      )}
    </>
  );
}
