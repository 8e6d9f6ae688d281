import './chips.css';
import type { JSX } from 'preact';
import type { Identity } from '../../../core/engine/index.js';
import { Emblem } from '../kit/art.js';
import { t } from '../platform/language.js';

export interface Chip {
  readonly word: string;
  readonly identity?: Identity;
  readonly note?: string;
  /** As its card is on the board beside it. */
  readonly ringed?: boolean;
}

/** Words of the board in a row, each with what it turned out to be. */
export function Chips({
  label,
  chips,
  large,
}: {
  label?: string;
  chips: readonly Chip[];
  large?: boolean;
}): JSX.Element | null {
  if (chips.length === 0) return null;
  return (
    <p class={`chips ${large ? 'large' : ''}`}>
      {label && <span class="lead">{label}</span>}
      {chips.map(({ word, identity, note, ringed }, index) => (
        <span key={index} class={`chip ${identity ?? ''} ${ringed ? 'ringed' : ''}`}>
          {identity && <Emblem identity={identity} />}
          <bdi>{word}</bdi>
          {identity && <span class="unseen">{t(`identity.${identity}`)}</span>}
          {note && <small>{note}</small>}
        </span>
      ))}
    </p>
  );
}
