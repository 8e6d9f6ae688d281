import type { JSX } from 'preact';
import type { Result } from '../../../../client/index.js';
import { type BySide, type Guess, partnerOf, SIDES, type Side } from '../../../../core/engine/index.js';
import { cardsWonBy, creditedTurn, type Debrief } from '../../../../core/replay/index.js';
import type { Suggestion } from '../../../../protocol/replies.js';
import { type Chip, Chips } from '../../game/chips.js';
import { ClueSlip } from '../../game/dock.js';
import { clueWord, wordOn } from '../../game/story.js';
import { Button } from '../../kit/button.js';
import { Answer } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';

/** What only a player at the table can do with a turn, which is counted from 1. */
export interface ChapterTools {
  readonly stars?: { readonly on: readonly number[]; toggle(turn: number): unknown };
  readonly suggest?: { readonly side: Side; ask(turn: number): Promise<Result<{ clue: Suggestion | null }>> };
}

interface ChapterProps extends ChapterTools {
  readonly debrief: Debrief;
  readonly index: number;
  readonly names: BySide<string>;
}

/** One turn: who gave what, what they meant and what was picked. */
export function Chapter({ debrief, index, names, stars, suggest }: ChapterProps): JSX.Element | null {
  const { turns, final } = debrief;
  const turn = turns[index];
  if (!turn) return null;
  const { clue, guesses, penaltyBy } = turn;
  const number = index + 1;
  const word = (card: number): string => final.words[card] ?? '';
  /** The word of the earlier clue that a guess answers, if it is not this turn's. */
  const earlierClue = (guess: Guess): string | undefined => {
    const credited = creditedTurn(turns, index, guess);
    const meaning = credited === index ? undefined : turns[credited]?.clue;
    return meaning ? clueWord(meaning).toUpperCase() : undefined;
  };
  const picked = (guess: Guess): Chip => {
    const earlier = earlierClue(guess);
    return {
      word: word(guess.card),
      identity: guess.identity,
      note: earlier && t('debrief.forClue', { clue: earlier }),
    };
  };
  const foundLater = cardsWonBy(turns, index).filter((card) => !guesses.some((guess) => guess.card === card));
  const meant = (clue?.intended ?? []).map((card) => ({
    word: word(card),
    ringed: true,
    note: foundLater.includes(card) ? t('debrief.foundLater') : undefined,
  }));

  return (
    <>
      <div class="spread">
        <div>
          <h2 class="label">
            {number} · {clue ? t('debrief.gave', { name: names[clue.giver] }) : t('news.suddenDeath')}
            {index === debrief.bestTurn && ` · ${t('debrief.best')}`}
          </h2>
          {clue && <ClueSlip clue={clue} />}
        </div>
        {clue && stars && (
          <Button
            kind="tool"
            class="star"
            icon="star"
            pressed={stars.on.includes(number)}
            onClick={() => stars.toggle(number)}
          >
            {t('hall.star')}
          </Button>
        )}
      </div>
      <Chips label={t(clue?.count === 0 ? 'debrief.warnedOf' : 'debrief.meant')} chips={meant} />
      {(clue ? [partnerOf(clue.giver)] : SIDES).map((side) => (
        <Chips
          key={side}
          label={t('debrief.picked', { name: names[side] })}
          chips={guesses.filter(({ by }) => by === side).map(picked)}
        />
      ))}
      {penaltyBy && <small>{t('story.theirPenalty', { name: names[penaltyBy] })}</small>}
      {guesses.map(
        (guess) =>
          guess.reason && (
            <small key={guess.card}>
              {reasonFor(guess, wordOn(final, guess.card), wasMeant(debrief, index, guess))}
            </small>
          ),
      )}
      {clue && suggest?.side === clue.giver && (
        <Button
          kind="row"
          class="suggest"
          icon="chip"
          onClick={() => showSuggestion(() => suggest.ask(number), clue.word, word)}
        >
          {t('debrief.suggest')}
        </Button>
      )}
    </>
  );
}

function wasMeant({ turns }: Debrief, index: number, guess: Guess): boolean {
  return Boolean(turns[creditedTurn(turns, index, guess)]?.clue?.intended?.includes(guess.card));
}

/** A word that a clue meant was no shot in the dark, whatever an older computer noted. */
function reasonFor({ reason }: Guess, word: string, meant: boolean): string {
  if (!reason?.clue) return t(meant ? 'debrief.hunch' : 'debrief.blindGuess', { word });
  const values = { word, clue: reason.clue, link: reason.link ?? '', percent: Math.round(100 * reason.confidence) };
  return t(reason.link ? 'debrief.reasonWithLink' : 'debrief.reason', values);
}

function showSuggestion(
  ask: () => Promise<Result<{ clue: Suggestion | null }>>,
  given: string,
  word: (card: number) => string,
): void {
  const body = ({ clue }: { clue: Suggestion | null }): JSX.Element =>
    clue ? (
      <>
        <ClueSlip clue={{ ...clue, giver: 'a' }} />
        <Chips chips={clue.intended.map((card) => ({ word: word(card), identity: 'agent' }))} />
        {clue.word.toUpperCase() === given.toUpperCase() && <p>{t('debrief.sameSuggestion')}</p>}
      </>
    ) : (
      <p>{t('debrief.noSuggestion')}</p>
    );
  openSheet(
    () => t('debrief.suggest'),
    () => <Answer ask={ask}>{body}</Answer>,
  );
}
