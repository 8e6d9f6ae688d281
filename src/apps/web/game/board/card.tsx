import type { JSX } from 'preact';
import type { Identity } from '../../../../core/engine/index.js';
import { Emblem, Portrait } from '../../kit/art.js';
import { Icon } from '../../kit/icon.js';
import { t } from '../../platform/language.js';
import { fit } from './fit.js';

/** All that one card shows. Near is the reader's side and far is the partner's. */
export interface CardLook {
  readonly word: string;
  readonly near?: Identity;
  readonly far?: Identity;
  /** Which portrait covers it, if it was found. */
  readonly found?: number;
  readonly missedNear?: boolean;
  readonly missedFar?: boolean;
  /** The guess that lost the game. */
  readonly fatal?: boolean;
  readonly pencilled?: boolean;
  readonly meant?: boolean;
  /** It has no part in what is being told. */
  readonly aside?: boolean;
  /** A letter or two in a corner: who points at it, or its place among a turn's guesses. */
  readonly tag?: { readonly short: string; readonly spoken: string };
}

export interface Names {
  /** Absent when the near side is the reader's own. */
  readonly near?: string;
  readonly far: string;
}

export function cardClass({ near, far, found, missedNear, missedFar, fatal, aside }: CardLook): string {
  const state = found !== undefined ? 'found' : fatal ? 'fatal' : missedNear && missedFar ? 'shut' : 'open';
  return `card ${state} near-${near ?? 'none'} far-${far ?? 'none'} ${aside ? 'aside' : ''}`;
}

export function cardLabel(look: CardLook, names: Names): string {
  const onKey = (identity: Identity, name?: string): string =>
    name
      ? t('card.onKey', { identity: t(`identity.${identity}`), name })
      : t('card.onMyKey', { identity: t(`identity.${identity}`) });
  const missed = (name?: string): string => (name ? t('card.missedBy', { name }) : t('card.missedByMe'));
  return [
    look.word,
    look.found !== undefined && t('card.found'),
    look.fatal && t('card.fatal'),
    look.near && onKey(look.near, names.near),
    look.far && onKey(look.far, names.far),
    look.missedNear && missed(names.near),
    look.missedFar && missed(names.far),
    look.pencilled && t('card.pencilled'),
    look.meant && t('card.meant'),
    look.tag?.spoken,
  ]
    .filter(Boolean)
    .join(', ');
}

export function CardContent({ look, language }: { look: CardLook; language?: string }): JSX.Element {
  const badge = (edge: string, identity?: Identity): JSX.Element | false =>
    identity !== undefined &&
    identity !== 'bystander' && (
      <span class={`badge ${edge} ${identity}`}>
        <Emblem identity={identity} />
      </span>
    );
  const token = (edge: string): JSX.Element => (
    <span class={`miss ${edge}`}>
      <Emblem identity="bystander" />
    </span>
  );
  return (
    <>
      {look.found !== undefined && <Portrait number={look.found} />}
      <span class="word" lang={language === 'und' ? undefined : language} dir="auto" style={fit(look.word)}>
        {look.word}
      </span>
      {badge('near', look.near)}
      {badge('far', look.far)}
      {look.found === undefined && look.missedNear && token('near')}
      {look.found === undefined && look.missedFar && token('far')}
      {look.tag && <span class="tag" data-text={look.tag.short} />}
      {(look.pencilled || look.meant) && (
        <span class="jot">
          <Icon name={look.meant ? 'target' : 'pencil'} />
        </span>
      )}
    </>
  );
}

/** A card that is only a picture, for the help. */
export function SampleCard({ look }: { look: CardLook }): JSX.Element {
  return (
    <span class="cell sample" aria-hidden="true">
      <span class={cardClass(look)}>
        <CardContent look={look} />
      </span>
    </span>
  );
}
