import { useEffect, useRef } from 'preact/hooks';
import { isOver, sidesToMove } from '../../../core/engine/index.js';
import { t } from '../language/language.js';
import { sound } from '../preferences.js';
import { opposite } from '../table/names.js';
import type { TableSession } from '../table/session.js';

let audio: AudioContext | undefined;

function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

// Safari lets sound start only from a tap, and a partner's move is not one.
addEventListener('click', () => sound.peek() && wakeAudio());

/** Two soft notes, made here so that there is no file to fetch. */
export function chime(): void {
  const audio = wakeAudio();
  for (const [index, pitch] of [659, 880].entries()) {
    const start = audio.currentTime + 0.13 * index;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

function showInTab(myMove: boolean): void {
  document.title = myMove ? `● ${t('alert.yourMove')} · Duet` : 'Duet';
  document.querySelector('link[rel=icon]')?.setAttribute('href', myMove ? 'icon-alert.svg' : 'icon.svg');
}

/** Says "your move" in the tab's title and icon and by a sound, and keeps the screen on during a game. */
export function useAttention(session: TableSession): void {
  const view = session.latest.value;
  const myMove = view?.side ? opposite(view).length > 0 && sidesToMove(view.game).includes(view.side) : undefined;
  const before = useRef(myMove);
  useEffect(() => {
    if (myMove && before.current === false && sound.value) chime();
    before.current = myMove;
    showInTab(myMove ?? false);
    return () => showInTab(false);
  }, [myMove]);
  useAwakeScreen(view !== undefined && !isOver(view.game));
}

export function useAwakeScreen(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    // The browser lets go whenever the page is hidden. Plain HTTP has no wake lock, and a low battery refuses one.
    const request = (): Promise<WakeLockSentinel | undefined> | undefined =>
      navigator.wakeLock?.request().catch(() => undefined);
    let lock = request();
    const renew = (): void => {
      if (!document.hidden) lock = request();
    };
    document.addEventListener('visibilitychange', renew);
    return () => {
      document.removeEventListener('visibilitychange', renew);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
