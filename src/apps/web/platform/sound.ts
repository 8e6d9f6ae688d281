import { sound } from './preferences.js';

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
