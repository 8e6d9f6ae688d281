import { CARDS, type Card, cardsOf, type Identity, type SeatView } from '../../core/engine/index.js';
import type { HeardClue } from './heard-clues.js';
import { subsetSums, subsetsOf } from './subsets.js';

/** By card, the chances of what it is on the partner's face. */
export interface Belief {
  readonly agent: readonly number[];
  readonly assassin: readonly number[];
}

/** The overlap table: how many cards of each kind on my face are my partner's agents. One of each is an assassin. */
const PARTNER_AGENTS: Readonly<Record<Identity, number>> = { agent: 3, bystander: 5, assassin: 1 };
const AGENTS_A_FACE = 9;
/** How a plain link to a clue multiplies a card's odds. People steer their clues away from assassins. */
const ZERO_CLUE = { agent: 0.02, assassin: 5 };
const CLUED_ASSASSIN = 0.4;

/** Some of the partner's agents, with what each clue's likelihood needs to know of them. */
interface Share {
  readonly cards: readonly Card[];
  readonly prior: number;
  readonly open: boolean;
  readonly byClue: readonly { readonly size: number; readonly sums: readonly number[] }[];
  weight: number;
}

const BINOMIALS = Array.from({ length: AGENTS_A_FACE + 1 }, (_, n) => subsetSums(Array(n).fill(1), n));

function scaledBy(heard: readonly HeardClue[], card: Card, factorOf: (clue: HeardClue) => number): number {
  return heard.reduce((odds, clue) => odds * factorOf(clue) ** (clue.salience[card] as number), 1);
}

/** A clue for N is taken to mean any N of the agents that were open, so its likelihood is their mean joint odds. */
function weighTogether(heard: readonly HeardClue[], left: Share, right: Share): void {
  let product = left.prior * right.prior;
  for (let index = 0; index < heard.length; index++) {
    const a = left.byClue[index] as Share['byClue'][number];
    const b = right.byClue[index] as Share['byClue'][number];
    const meant = Math.min((heard[index] as HeardClue).count, a.size + b.size);
    let sum = 0;
    for (let fromLeft = 0; fromLeft <= meant; fromLeft++) {
      sum += (a.sums[fromLeft] as number) * (b.sums[meant - fromLeft] as number);
    }
    product *= sum / (BINOMIALS[a.size + b.size]?.[meant] as number);
  }
  left.weight += product;
  right.weight += product;
}

/** Weighs every set of agents that the partner could have (324,324 at most) by how well it explains the clues. */
function agentChances(view: SeatView, heard: readonly HeardClue[], seen: ReadonlyMap<Card, Identity>): number[] {
  const pointing = heard.filter((clue) => clue.count > 0);
  const priors = CARDS.map((card) => scaledBy(heard, card, (clue) => (clue.count === 0 ? ZERO_CLUE.agent : 1)));
  const choicesAmong = (mine: Identity): Card[][] => {
    const cards = cardsOf(view.face, mine);
    const found = cards.filter((card) => seen.get(card) === 'agent');
    const unseen = cards.filter((card) => !seen.has(card));
    return subsetsOf(unseen, PARTNER_AGENTS[mine] - found.length).map((rest) => [...found, ...rest]);
  };
  const shareOf = (cards: readonly Card[]): Share => ({
    cards,
    prior: cards.reduce((prior, card) => prior * (priors[card] as number), 1),
    open: cards.some((card) => !view.foundCards.includes(card)),
    byClue: pointing.map((clue) => {
      const odds = cards.map((card) => clue.odds[card] as number).filter(Boolean);
      return { size: odds.length, sums: subsetSums(odds, clue.count) };
    }),
    weight: 0,
  });

  const shared = choicesAmong('agent');
  const lefts = choicesAmong('assassin').flatMap((a) => shared.map((b) => shareOf([...a, ...b])));
  const weights = CARDS.map(() => 0);
  const credit = ({ cards, weight }: Share): void => {
    for (const card of cards) weights[card] = (weights[card] as number) + weight;
  };
  // Made one at a time, since a thousand live shares a move would swell the heap.
  for (const cards of choicesAmong('bystander')) {
    const right = shareOf(cards);
    for (const left of lefts) {
      // A partner with no open agent would have been declared finished.
      if (left.open || right.open) weighTogether(pointing, left, right);
    }
    credit(right);
  }
  lefts.forEach(credit);

  const total = lefts.reduce((sum, share) => sum + share.weight, 0);
  return weights.map((weight) => Math.min(1, weight / total));
}

export function beliefFrom(view: SeatView, heard: readonly HeardClue[]): Belief {
  const myGuesses = view.log.flatMap((turn) => turn.guesses).filter((guess) => guess.by === view.side);
  const seen = new Map(myGuesses.map((guess) => [guess.card, guess.identity]));
  const agent = agentChances(view, heard, seen);

  const notAgent = CARDS.map((card) => (seen.has(card) ? 0 : 1 - (agent[card] as number)));
  const suspicion = CARDS.map(
    (card) =>
      (notAgent[card] as number) *
      scaledBy(heard, card, (clue) => (clue.count === 0 ? ZERO_CLUE.assassin : CLUED_ASSASSIN)),
  );
  const assassin = CARDS.map((card) => {
    const alike = CARDS.filter((other) => view.face[other] === view.face[card]);
    const total = alike.reduce((sum, other) => sum + (suspicion[other] as number), 0);
    return Math.min(notAgent[card] as number, (suspicion[card] as number) / (total || 1));
  });
  return { agent, assassin };
}
