import type { JSX } from 'preact';
import type { Guess } from '../../../core/engine/index.js';
import { Emblem } from '../kit/art.js';
import { t } from '../platform/language.js';

export function GuessChips({
  label,
  guesses,
  words,
}: {
  label?: string;
  guesses: readonly Guess[];
  words: readonly string[];
}): JSX.Element {
  return (
    <p class="chips">
      {label && <span class="label">{label}</span>}
      {guesses.map(({ by, card, identity }) => (
        <span key={`${by}${card}`} class={`chip ${identity}`}>
          <Emblem identity={identity} />
          <bdi>{words[card]}</bdi>
          <span class="unseen">{t(`identity.${identity}`)}</span>
        </span>
      ))}
    </p>
  );
}
