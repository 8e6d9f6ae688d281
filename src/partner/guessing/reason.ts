import { type Card, type GuessReason, guessableCards, type SeatView } from '../../core/engine/index.js';
import { bridgeBetween } from '../meaning/relatedness.js';
import type { TableWords } from '../meaning/table-words.js';
import type { HeardClue } from './heard-clues.js';

/** Where two clues fit a word about as well, it answers the one that was just given. */
const LATEST = 2;

/** For each clue, how many of its words are still to be found. A found agent pays off the clue that it fits best. */
function wordsOwed(heard: readonly HeardClue[], view: SeatView): Map<HeardClue, number> {
  const owed = new Map(heard.map((clue) => [clue, clue.count]));
  const found = view.log.flatMap(({ guesses }, turn) =>
    guesses.filter(({ by, identity }) => by === view.side && identity === 'agent').map(({ card }) => ({ card, turn })),
  );
  for (const [place, { card, turn }] of found.entries()) {
    const open = [...guessableCards(view, view.side), ...found.slice(place).map((later) => later.card)];
    const given = heard.filter((clue) => clue.turn <= turn);
    const paid = clueAnswered(given, owed, card, open);
    if (paid) owed.set(paid, (owed.get(paid) as number) - 1);
  }
  return owed;
}

/** Of the clues with a word still owed, the one likeliest to mean this card, if it stands out among the open ones. */
function clueAnswered(
  heard: readonly HeardClue[],
  owed: ReadonlyMap<HeardClue, number>,
  card: Card,
  open: readonly Card[],
): HeardClue | undefined {
  const [best] = heard
    .map((clue) => {
      const [own, count] = [clue.odds[card] as number, owed.get(clue) as number];
      // The words that fit better still take as many of the clue's places.
      const all = open.map((other) => clue.odds[other] as number);
      const rest = all.filter((odds) => odds <= own);
      const isAmongTheBest = all.length - rest.length < count;
      const rivals = isAmongTheBest ? rest : all;
      const share = own / rivals.reduce((sum, odds) => sum + odds, 0);
      const standsOut = count > 0 && (isAmongTheBest || share * rivals.length > 1);
      return { clue, standsOut, claim: share * (clue.salience[card] as number) * (clue === heard.at(-1) ? LATEST : 1) };
    })
    .filter(({ standsOut }) => standsOut)
    .sort((a, b) => b.claim - a.claim);
  return best?.clue;
}

/** The clue that a guess answers, this turn's or an earlier one. Undefined for a shot in the dark. */
export function reasonFor(
  table: TableWords,
  heard: readonly HeardClue[],
  view: SeatView,
  { card, agent }: { readonly card: Card; readonly agent: number },
): GuessReason | undefined {
  // A word that plainly fits a clue answers it even past its number, since a lucky find may have been counted.
  const clue =
    clueAnswered(heard, wordsOwed(heard, view), card, guessableCards(view, view.side)) ??
    heard.findLast(({ count, salience }) => count > 0 && (salience[card] as number) > 0.5);
  if (!clue) return undefined;
  const word = table.read(view.words[card] as string);
  const link = word.taught.has(clue.key) ? undefined : bridgeBetween(table.knowledge, clue.concept, word.senses[0]);
  return { clue: clue.word, ...(link && { link }), confidence: Math.round(100 * agent) / 100 };
}
