import { useEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../../../core/engine/index.js';
import { play } from '../platform/sound.js';
import type { Reveal } from './reveals.js';

/** When a turning card shows its other side. */
const TURNED_MS = 180;
/** Each further agent of one turn sounds a step higher. */
const RUN = [0, 2, 4, 7, 9, 12];

/** The sounds of a game, for what happens while it is on the screen. */
export function useGameSounds(game: BoardView, lifted: boolean, reveal: Reveal | undefined): void {
  useEffect(() => void (lifted && play('lift')), [lifted]);

  const found = useRef(0);
  const identity = reveal?.identity;
  // Every earlier guess of a turn that goes on was an agent.
  if (!identity) found.current = game.log.at(-1)?.guesses.length ?? 0;
  const turned = identity && `${reveal.card} ${identity}`;
  const heard = useRef(turned);
  useEffect(() => {
    const isNew = heard.current !== turned;
    heard.current = turned;
    if (!identity || !isNew) return;
    setTimeout(play, TURNED_MS, identity, identity === 'agent' ? (RUN[found.current] ?? 12) : 0);
  }, [turned]);

  const mood = game.phase === 'won' ? 'win' : tensionOf(game);
  const before = useRef(mood);
  useEffect(() => {
    if (mood && mood !== before.current) play(mood === 'win' ? mood : 'heartbeat');
    before.current = mood;
  }, [mood]);
}

export function tensionOf({
  phase,
  turnsLeft,
}: Pick<BoardView, 'phase' | 'turnsLeft'>): 'last-turn' | 'sudden-death' | undefined {
  if (phase === 'sudden-death') return phase;
  return turnsLeft === 1 && (phase === 'clue' || phase === 'guess') ? 'last-turn' : undefined;
}
