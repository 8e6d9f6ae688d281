import type { JSX } from 'preact';
import { Button } from '../kit/button.js';
import { t } from '../platform/language.js';
import { sound } from '../platform/preferences.js';

/** On every screen that makes a sound. */
export function SoundButton(): JSX.Element {
  return (
    <Button
      kind="quiet"
      icon={sound.value ? 'speak' : 'mute'}
      label={t(sound.value ? 'sound.mute' : 'sound.unmute')}
      onClick={() => {
        sound.value = !sound.value;
      }}
    />
  );
}
