import { useEffect, useRef } from 'preact/hooks';
import { isOver, sidesToMove } from '../../../../core/engine/index.js';
import { opposite } from '../../game/names.js';
import { useAwakeScreen } from '../../platform/awake-screen.js';
import { t } from '../../platform/language.js';
import { play } from '../../platform/sound.js';
import type { TableSession } from '../session.js';

function showInTab(myMove: boolean): void {
  document.title = myMove ? `● ${t('alert.yourMove')} · Duet` : 'Duet';
  document.querySelector('link[rel=icon]')?.setAttribute('href', myMove ? 'icon-alert.svg' : 'icon.svg');
}

/** Says "your move" in the tab's title and icon and by a sound, and keeps the screen on during a game. */
export function useAttention(session: TableSession): void {
  // The game that is being played, although the last one may still be on show.
  const view = session.reveals.shown.value;
  const myMove = view?.side ? opposite(view).length > 0 && sidesToMove(view.game).includes(view.side) : undefined;
  const before = useRef(myMove);
  useEffect(() => {
    if (myMove && before.current === false && !session.shared) play('move');
    before.current = myMove;
    showInTab(Boolean(myMove) && !session.shared);
    return () => showInTab(false);
  }, [myMove]);
  useAwakeScreen(view !== undefined && !isOver(view.game));
}
