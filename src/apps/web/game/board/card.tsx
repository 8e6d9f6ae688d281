import type { JSX } from 'preact';
import type { Identity } from '../../../../core/engine/index.js';
import { Emblem, Portrait } from '../../kit/art.js';
import { Icon } from '../../kit/icon.js';
import { t } from '../../platform/language.js';
import { fit } from './fit.js';

/** All that one card shows. Near is the reader's side and far is the partner's. */
export interface CardLook {
  readonly word: string;
  /** What it is on the face that is on show. */
  readonly face?: Identity;
  /** That face does not count at present, so it must not draw the eye. */
  readonly muted?: boolean;
  /** What lies on it: an agent that was found, a bystander that closes it, or the guess that lost the game. */
  readonly cover?: Identity;
  /** Which of the portraits covers it. */
  readonly portrait?: number;
  readonly missedNear?: boolean;
  readonly missedFar?: boolean;
  readonly pencilled?: boolean;
  readonly meant?: boolean;
  readonly ringed?: boolean;
  /** It has no part in what is being told. */
  readonly aside?: boolean;
  /** A letter or two in a corner: who points at it, or its place among a turn's guesses. */
  readonly tag?: { readonly short: string; readonly spoken: string };
}

export interface Names {
  /** Absent when the near side is the reader's own. */
  readonly near?: string;
  readonly far: string;
  /** Whose face is on show, if it is not the reader's. */
  readonly face?: string;
}

const COVERS = { agent: 'found', bystander: 'closed', assassin: 'fatal' } as const;
const ONLY_EMOJI =
  /^(?:\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u200d|\ufe0f|[\u{e0020}-\u{e007f}]|.\ufe0f?\u20e3)+$/u;

export function cardClass({ face, muted, cover, aside, ringed }: CardLook): string {
  const look = cover ? COVERS[cover] : muted ? 'muted' : face;
  return ['card', look, aside && 'aside', ringed && 'ringed'].filter(Boolean).join(' ');
}

export function cardLabel(look: CardLook, names: Names): string {
  const identity = look.face ? t(`identity.${look.face}`) : '';
  const missed = (name?: string): string => (name ? t('card.missedBy', { name }) : t('card.missedByMe'));
  return [
    look.word,
    look.cover === 'agent' && t('card.found'),
    look.cover === 'assassin' && t('card.fatal'),
    identity && (names.face ? t('card.onKey', { identity, name: names.face }) : t('card.onMyKey', { identity })),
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
  const { word, face, cover } = look;
  const isEmoji = ONLY_EMOJI.test(word);
  const token = (edge: string): JSX.Element => (
    <span class={`miss ${edge}`}>
      <Emblem identity="bystander" />
    </span>
  );
  return (
    <>
      {cover && <Portrait identity={cover} number={look.portrait} />}
      <span
        class={`word ${isEmoji ? 'emoji' : ''}`}
        lang={language === 'und' ? undefined : language}
        dir="auto"
        style={fit(word, isEmoji)}
      >
        {word}
      </span>
      {!cover && face && face !== 'bystander' && <Emblem identity={face} />}
      {!cover && look.missedNear && token('near')}
      {cover !== 'agent' && look.missedFar && token('far')}
      {look.tag && <span class="tag" data-text={look.tag.short} />}
      {(look.pencilled || look.meant) && (
        <span class="jot">
          <Icon name={look.meant ? 'target' : 'pencil'} />
        </span>
      )}
    </>
  );
}

/** A card that is only a picture. */
export function StillCard({
  look,
  language,
  extra = '',
}: {
  look: CardLook;
  language?: string;
  extra?: string;
}): JSX.Element {
  return (
    <span class={`${cardClass(look)} ${extra}`}>
      <CardContent look={look} language={language} />
    </span>
  );
}
