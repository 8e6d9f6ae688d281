import './debrief.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type BySide, identityOf, partnerOf, type Side } from '../../../../core/engine/index.js';
import { type Debrief, debriefOf, type GameRecord, replay } from '../../../../core/replay/index.js';
import { Board } from '../../game/board/board.js';
import type { CardLook } from '../../game/board/card.js';
import { finalLooks } from '../../game/board/looks.js';
import { Chips } from '../../game/chips.js';
import { modeName } from '../../game/names.js';
import { packRecord } from '../../game/record-link.js';
import { resultOf } from '../../game/result/result.js';
import { ResultCard, ResultStamp } from '../../game/result/result-card.js';
import { Button } from '../../kit/button.js';
import { downloadJson } from '../../kit/download.js';
import { ShareLink } from '../../kit/sharing.js';
import { openSheet } from '../../kit/sheet.js';
import { dateOf, t } from '../../platform/language.js';
import { linkTo } from '../../platform/server.js';
import { Chapter, type ChapterTools } from './chapter.js';

interface DebriefProps extends ChapterTools {
  readonly record: GameRecord;
  readonly names: BySide<string>;
  readonly near: Side;
  readonly back: string;
  /** What to do once it is read. */
  readonly onward?: ComponentChildren;
}

/** A finished game as one story, which the board follows as it is scrolled. */
export function DebriefScreen({ record, names, near, back, onward, ...tools }: DebriefProps): JSX.Element {
  const debrief = useMemo(() => debriefOf(record), [record]);
  const { refused } = useMemo(() => replay(record), [record]);
  const { final, turns } = debrief;
  const story = useRef<HTMLDivElement>(null);
  const [read, setRead] = useChapterInView(story);
  const turn = turns[read - 1];
  const giver = turn?.clue?.giver;
  const mode = record.mode ?? { kind: 'single' };
  const result = resultOf(final, names, mode);
  const words = (cards: readonly number[]): { word: string }[] =>
    cards.map((card) => ({ word: final.words[card] ?? '' }));

  return (
    <main class="debrief">
      <header class="bar">
        <Button kind="quiet" icon="back" label={t('common.back')} href={back} />
        <h1 class="who">
          <b>{t('debrief.title')}</b>
          <small>{[modeName(mode), record.endedAt && dateOf(record.endedAt)].filter(Boolean).join(' · ')}</small>
        </h1>
        <Button kind="tool" icon="share" onClick={() => share(record)}>
          {t('share.share')}
        </Button>
      </header>
      <figure>
        <Board
          looks={looksAt(debrief, read - 1, near)}
          names={{ near: names[near], far: names[partnerOf(near)], face: giver ? names[giver] : t('card.eitherKey') }}
          language={record.language}
        />
        <figcaption class="label">
          {giver
            ? t(names[giver] === t('name.you') ? 'debrief.seenByMe' : 'debrief.seenBy', {
                number: read,
                name: names[giver],
              })
            : t(turn ? 'news.suddenDeath' : 'debrief.finalBoard')}
        </figcaption>
      </figure>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={story} class="story" aria-label={t('debrief.story')} tabIndex={0}>
        <article class="stack">
          <h2>
            <ResultStamp result={result} />
          </h2>
          {refused && <p class="note warning">{t('debrief.illegal', { number: refused.move + 1 })}</p>}
          <ResultCard result={result} />
        </article>
        {turns.map((_, index) => (
          <article
            key={index}
            class={`stack ${index + 1 === read ? 'reading' : ''}`}
            onFocusIn={() => setRead(index + 1)}
            onPointerUp={() => setRead(index + 1)}
          >
            <Chapter debrief={debrief} index={index} names={names} {...tools} />
          </article>
        ))}
        <article class="stack closing">
          <Chips label={t('debrief.neverClued')} chips={words(debrief.allMarked ? debrief.neverClued : [])} />
          <Chips label={t('debrief.lucky')} chips={words(debrief.lucky)} />
          {onward}
        </article>
      </section>
    </main>
  );
}

/** The chapter that crosses a line near the top of the story. The last is tall enough for every other to reach it. */
function useChapterInView(story: { current: HTMLElement | null }): [number, (index: number) => void] {
  const [read, setRead] = useState(0);
  useEffect(() => {
    const pane = story.current;
    const follow = (): void => {
      const line = (pane?.getBoundingClientRect().top ?? 0) + Math.min(90, (pane?.clientHeight ?? 0) / 3);
      setRead(
        Math.max(
          0,
          [...(pane?.children ?? [])].findLastIndex((chapter) => chapter.getBoundingClientRect().top <= line),
        ),
      );
    };
    pane?.addEventListener('scroll', follow, { passive: true });
    return () => pane?.removeEventListener('scroll', follow);
  }, []);
  return [read, setRead];
}

/** A turn as its giver saw it: their face, with what they meant ringed and what was picked numbered. The rest steps back. */
function looksAt({ turns, final, key }: Debrief, index: number, near: Side): CardLook[] {
  const turn = turns[index];
  if (!turn) return finalLooks(final, near, key, 'both');
  const { clue, guesses, board } = turn;
  return board.words.map((word, card) => {
    const order = guesses.findIndex((guess) => guess.card === card) + 1;
    const picked = guesses[order - 1];
    if (!picked && board.foundCards.includes(card)) return { word, cover: 'agent', portrait: card, aside: true };
    const meant = clue?.intended?.includes(card);
    const face = picked?.identity ?? (clue ? identityOf(key[clue.giver], card) : undefined);
    const tag = picked && { short: String(order), spoken: t('debrief.guessNumber', { number: order }) };
    const cover = picked && face !== 'agent' ? face : undefined;
    return {
      word,
      face,
      cover,
      portrait: card,
      tag,
      meant,
      ringed: meant,
      muted: meant && !picked,
      aside: !picked && !meant,
    };
  });
}

async function share(record: GameRecord): Promise<void> {
  const url = await linkTo(`#/replay/${await packRecord(record)}`);
  openSheet(
    () => t('debrief.share'),
    () => (
      <>
        <p>{t('debrief.shareText')}</p>
        <ShareLink url={url} label={t('share.link')} />
        <Button
          icon="download"
          onClick={() => downloadJson(`duet-game-${record.endedAt?.slice(0, 10) ?? 'record'}.json`, record)}
        >
          {t('debrief.download')}
        </Button>
      </>
    ),
  );
}
