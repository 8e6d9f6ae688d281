import './debrief.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Result } from '../../../../client/index.js';
import {
  type BySide,
  type Card,
  type GuessReason,
  isOver,
  partnerOf,
  type Side,
} from '../../../../core/engine/index.js';
import {
  agentsFoundIn,
  type Debrief,
  type DebriefTurn,
  debriefOf,
  type GameRecord,
  replay,
} from '../../../../core/replay/index.js';
import type { Suggestion } from '../../../../protocol/replies.js';
import { Board } from '../../game/board/board.js';
import type { CardLook } from '../../game/board/card.js';
import { looksOf } from '../../game/board/looks.js';
import { Meters } from '../../game/board/meters.js';
import { GuessChips } from '../../game/chips.js';
import { modeName } from '../../game/names.js';
import { packRecord } from '../../game/record-link.js';
import { clueWord, wordOn } from '../../game/story.js';
import { Verdict } from '../../game/verdict.js';
import { Button } from '../../kit/button.js';
import { downloadJson } from '../../kit/download.js';
import { Answer } from '../../kit/loading.js';
import { ShareLink } from '../../kit/sharing.js';
import { openSheet } from '../../kit/sheet.js';
import { dateOf, type MessageKey, t } from '../../platform/language.js';
import { linkTo } from '../../platform/server.js';

interface DebriefProps {
  readonly record: GameRecord;
  readonly names: BySide<string>;
  readonly near: Side;
  readonly back: string;
  suggest?(turn: number): Promise<Result<{ clue: Suggestion | null }>>;
}

/** A finished game with both faces: first a summary, then one step for each turn. */
export function DebriefScreen(props: DebriefProps): JSX.Element {
  const { record, names, near, back } = props;
  const debrief = useMemo(() => debriefOf(record), [record]);
  const [step, setStep] = useState(0);
  const steps = debrief.turns.length + 1;
  const turn = debrief.turns[step - 1];
  const board = turn?.board ?? debrief.final;

  const looks = looksOf(board, near, debrief.key).map((look, card): CardLook => {
    const order = (turn?.guesses.findIndex((guess) => guess.card === card) ?? -1) + 1;
    const tag = order > 0 ? { short: String(order), spoken: t('debrief.guessNumber', { number: order }) } : undefined;
    const meant = turn?.clue?.intended?.includes(card);
    return { ...look, tag, meant, aside: turn && !tag && !meant };
  });

  return (
    <main class="play debrief">
      <header class="bar">
        <Button kind="quiet" icon="back" label={t('common.back')} href={back} />
        <h1 class="who">
          <b>{t('debrief.title')}</b>
          <small>
            {[modeName(record.mode ?? { kind: 'single' }), record.endedAt && dateOf(record.endedAt)]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </h1>
        <Button kind="quiet" icon="share" label={t('debrief.share')} onClick={() => share(record)} />
      </header>
      <Meters game={board} />
      <Board looks={looks} names={{ near: names[near], far: names[partnerOf(near)] }} language={record.language} />
      <section class="dock">
        <div class="spread steps">
          <span class="label" role="status">
            {turn ? t('debrief.turn', { number: step, total: steps - 1 }) : t('debrief.summary')}
          </span>
          <Button icon="back" label={t('debrief.previous')} onClick={() => setStep((step + steps - 1) % steps)} />
          <Button kind="primary" icon="next" label={t('debrief.next')} onClick={() => setStep((step + 1) % steps)} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="stack report" aria-live="polite" tabIndex={0}>
          {turn ? <TurnReport {...props} turn={turn} number={step} /> : <Summary {...props} debrief={debrief} />}
          <ol class="turns" aria-live="off">
            {debrief.turns.map(({ clue }, index) => (
              <li key={index}>
                <Button kind="row" class="typed" pressed={index + 1 === step} onClick={() => setStep(index + 1)}>
                  {index + 1}. <bdi>{clue ? clueWord(clue) : t('news.suddenDeath')}</bdi> {clue?.count}
                </Button>
              </li>
            ))}
          </ol>
        </div>
      </section>
    </main>
  );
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

function reasonMessage({ clue, link }: GuessReason): MessageKey {
  if (!clue) return 'debrief.blindGuess';
  return link ? 'debrief.reasonWithLink' : 'debrief.reason';
}

function Words({
  label,
  cards,
  words,
}: {
  label: string;
  cards: readonly Card[];
  words: readonly string[];
}): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <p class="chips">
      <span class="label">{label}</span>
      {cards.map((card) => (
        <bdi key={card} class="chip">
          {words[card]}
        </bdi>
      ))}
    </p>
  );
}

function Summary({ record, names, near, debrief }: DebriefProps & { debrief: Debrief }): JSX.Element {
  const { final, turns, bestTurn } = debrief;
  const best = turns[bestTurn ?? -1];
  const { refused } = useMemo(() => replay(record), [record]);
  return (
    <>
      {refused && <p class="note warning">{t('debrief.illegal', { number: refused.move + 1 })}</p>}
      {isOver(final) ? <Verdict game={final} /> : <p>{t('debrief.unfinished')}</p>}
      {best?.clue && (
        <p>
          <span class="label">{t('debrief.best')} </span>
          {t('debrief.bestText', {
            name: names[best.clue.giver],
            word: clueWord(best.clue).toUpperCase(),
            count: agentsFoundIn(best),
          })}
        </p>
      )}
      <Words label={t('debrief.neverClued')} cards={debrief.allMarked ? debrief.neverClued : []} words={final.words} />
      <Words label={t('debrief.lucky')} cards={debrief.lucky} words={final.words} />
      <small>{t('debrief.legend', { near: names[near], far: names[partnerOf(near)] })}</small>
    </>
  );
}

function TurnReport({
  record: { words },
  names,
  suggest,
  turn,
  number,
}: DebriefProps & { turn: DebriefTurn; number: number }): JSX.Element {
  const { clue, guesses, penalty } = turn;

  function showSuggestion(ask: NonNullable<DebriefProps['suggest']>): void {
    const body = ({ clue: idea }: { clue: Suggestion | null }): JSX.Element =>
      idea ? (
        <>
          <p class="code">
            {idea.word} {idea.count}
          </p>
          <Words label={t('debrief.meant')} cards={idea.intended} words={words} />
        </>
      ) : (
        <p>{t('debrief.noSuggestion')}</p>
      );
    openSheet(
      () => t('debrief.suggest'),
      () => <Answer ask={() => ask(number)}>{body}</Answer>,
    );
  }

  return (
    <>
      <div class="spread">
        <h2 class="typed">
          <bdi>{clue ? clueWord(clue) : t('news.suddenDeath')}</bdi> {clue?.count}
        </h2>
        {penalty && <span class="stamp small">{t('penalty.stamp')}</span>}
        {clue && <bdi>{names[clue.giver]}</bdi>}
      </div>
      <Words label={t('debrief.meant')} cards={clue?.intended ?? []} words={words} />
      {guesses.length > 0 && <GuessChips label={t('debrief.guessed')} guesses={guesses} words={words} />}
      {guesses.map(
        ({ card, reason }) =>
          reason && (
            <small key={card}>
              {t(reasonMessage(reason), {
                word: wordOn({ words }, card),
                clue: reason.clue,
                link: reason.link ?? '',
                percent: Math.round(100 * reason.confidence),
              })}
            </small>
          ),
      )}
      {clue && suggest && (
        <Button icon="chip" onClick={() => showSuggestion(suggest)}>
          {t('debrief.suggest')}
        </Button>
      )}
    </>
  );
}
