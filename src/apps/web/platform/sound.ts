import { sound } from './preferences.js';

/** A pitch in hertz, when it starts and how long it rings in seconds, and the pitch that it slides to. */
type Note = readonly [pitch: number, start: number, length: number, slide?: number];

interface Cue {
  readonly wave: OscillatorType;
  readonly volume: number;
  readonly notes: readonly Note[];
  readonly buzz?: readonly number[];
}

// biome-ignore format: one cue a line
const CUES = {
  move: { wave: 'sine', volume: 0.1, notes: [[659, 0, 0.5], [880, 0.13, 0.5]] },
  lift: { wave: 'triangle', volume: 0.05, notes: [[196, 0, 0.7, 294]] },
  agent: { wave: 'triangle', volume: 0.13, notes: [[523, 0, 0.25], [784, 0.09, 0.6], [1568, 0.09, 0.2]], buzz: [25, 50, 25] },
  bystander: { wave: 'triangle', volume: 0.16, notes: [[247, 0, 0.25, 233], [185, 0.2, 0.5, 165]], buzz: [110] },
  assassin: { wave: 'sawtooth', volume: 0.06, notes: [[110, 0, 1.8, 55], [117, 0, 1.8, 58], [156, 0.04, 1.4, 78]], buzz: [260, 70, 520] },
  heartbeat: { wave: 'sine', volume: 0.3, notes: [[110, 0.5, 0.2, 60], [98, 0.72, 0.3, 55], [110, 1.4, 0.2, 60], [98, 1.62, 0.3, 55]] },
  win: { wave: 'triangle', volume: 0.1, notes: [[523, 0.6, 0.3], [659, 0.74, 0.3], [784, 0.88, 0.3], [1047, 1.02, 1.3], [784, 1.02, 1.3], [659, 1.02, 1.3]] },
  stamp: { wave: 'sine', volume: 0.3, notes: [[160, 0.2, 0.16, 50]], buzz: [0, 200, 40] },
} as const satisfies Record<string, Cue>;

let audio: AudioContext | undefined;

function startAudio(): void {
  audio ??= new AudioContext();
}

// Safari lets sound start only from a tap, and a partner's move is not one. Setting it up is slow, so the tap goes first.
addEventListener('click', () => {
  if (!sound.peek()) return;
  if (audio) void audio.resume();
  else setTimeout(startAudio, 200);
});

/** Made here, so that there is no file to fetch. `semitones` raises it, as for each further agent of a run. */
export function play(name: keyof typeof CUES, semitones = 0): void {
  if (!sound.peek()) return;
  const { wave, volume, notes, buzz }: Cue = CUES[name];
  if (buzz && audio && !document.hidden) navigator.vibrate?.([...buzz]);
  // A sleeping context would keep the notes, and play them all at the next tap.
  if (audio?.state !== 'running') return;
  const raised = 2 ** (semitones / 12);
  for (const [pitch, delay, length, slide = pitch] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: wave });
    const gain = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(pitch * raised, start).exponentialRampToValueAtTime(slide * raised, start + length);
    gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.01);
    gain.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(gain).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
