import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { sidesToMove } from '../../../../core/engine/index.js';
import type { TableView } from '../../../../core/table/index.js';
import { Button } from '../../kit/button.js';
import { toast } from '../../kit/notices.js';
import { t } from '../../platform/language.js';
import { play } from '../../platform/sound.js';
import type { TableSession } from '../../session/session.js';

function clock(seconds: number): string {
  const pair = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return seconds >= 3600
    ? `${Math.floor(seconds / 3600)}h${pair(seconds / 60)}`
    : `${Math.floor(seconds / 60)}:${pair(seconds)}`;
}

/** It only nudges: nothing happens to the game when it runs out. */
export default function Timer({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  const { seconds = 0, elapsedMs = 0, paused = false } = view.timer ?? {};
  // Counted from when the view came, so that this device's clock need not agree with the server's.
  const received = useMemo(Date.now, [view.timer]);
  const [, redraw] = useState(0);
  useEffect(() => {
    const ticker = setInterval(() => redraw(Date.now()), 1000);
    return () => clearInterval(ticker);
  }, []);

  const left = Math.max(0, Math.ceil(seconds - (elapsedMs + (paused ? 0 : Date.now() - received)) / 1000));
  const nudge = left === 0 && view.side !== null && sidesToMove(view.game).includes(view.side);
  useEffect(() => {
    if (nudge) toast(t('timer.nudge'));
    if (nudge) play('move');
  }, [nudge]);

  return (
    <Button
      kind="quiet"
      class={`timer ${left === 0 ? 'late' : ''}`}
      pressed={paused}
      disabled={!view.side}
      onClick={() => session.act(view, { type: 'pause-timer', paused: !paused })}
    >
      {clock(left)}
      <span class="unseen"> {t('timer.pause')}</span>
    </Button>
  );
}
