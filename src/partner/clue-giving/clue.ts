import { type Card, type Identity, type Random, sample } from '../../core/engine/index.js';
import type { ComputerStyle, Suggestion } from '../../core/table/computer.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import type { WordId } from '../knowledge/vocabulary.js';
import { type Concept, conceptOf } from '../meaning/concept.js';
import { relatedness, roughRelatedness } from '../meaning/relatedness.js';
import { type BoardWord, scoreOf, type TableWords } from '../meaning/table-words.js';
import { TEMPERS, type Temper } from '../style.js';
import { candidatesFrom, cluesFor, freshnessCheck } from './candidates.js';
import type { ClueTask } from './clue-task.js';
import { type CluePlan, type Prices, planFace, pricesOf } from './face-plan.js';
import { chanceSeen, forecast, pullOf } from './forecast.js';

interface Target {
  readonly card: Card;
  readonly identity: Identity;
  readonly word: BoardWord;
  /** For an agent, the clues that lead to it. */
  readonly clues?: ReadonlyMap<WordId, number>;
}

interface Position {
  readonly knowledge: Knowledge;
  readonly targets: readonly Target[];
  readonly prices: Prices;
  readonly temper: Temper;
  readonly minSeen: number;
}

interface Plan extends CluePlan {
  readonly clue: WordId;
}

/** How many of the clues that look best at a glance are weighed in full. */
const FINALISTS = 14;
/** Below this the quick estimate will do even for those. */
const PLAINLY_UNRELATED = 4.5;
const MAX_COUNT = 5;
/** A word is never counted into a clue that it fits less than this. */
const MIN_SCORE = 7;
/** A person takes the number at its word, so until its last clue it counts no link that is seen less often than this. */
const MIN_SEEN = 0.2;
/** How often a person who missed a link comes back to it at the end, if no wrong word fits better. */
const COMES_BACK = 0.35;
/** What is left of a link if this person has missed it before. */
const MISSED_BEFORE = 0.2;
/** Enough to lose to nearly any other clue: one of the clue's senses is an assassin's, however rare that sense is. */
const ASSASSIN_LINK_COST = 1;
/** Clues this close to the best are as good, and the seed picks among them. */
const TIE = 0.01;
/** A word with fewer uses than this in 51 million costs a little, up to RARITY_COST. */
const FAMILIAR_COUNT = 300;
const RARITY_COST = 0.2;

/** How a person will take a clue: its links to the agents, the plainest first, and where a wrong guess would fall. */
function receptionOf({ knowledge, targets, temper }: Position, clue: WordId, isFinalist = false) {
  const key = knowledge.vocabulary.spell(clue);
  const relatednessTo = (sense: Concept): number => {
    const estimate = roughRelatedness(knowledge, clue, sense);
    return isFinalist && estimate >= PLAINLY_UNRELATED
      ? relatedness(knowledge, conceptOf(knowledge, [clue]), sense)
      : estimate;
  };
  const scores = targets.map(({ word }) => scoreOf(word, key, relatednessTo));
  const pullOfAll = (kind: Identity): number =>
    targets.reduce((sum, { identity }, at) => sum + (identity === kind ? pullOf(scores[at] as number) : 0), 0);
  const [bystanders, assassins] = [pullOfAll('bystander'), pullOfAll('assassin')];
  const links = targets.flatMap(({ card, word, clues }, at) => {
    const score = scores[at] as number;
    if (!clues || (score < MIN_SCORE && !clues.has(clue))) return [];
    const share = word.missed.has(key) ? MISSED_BEFORE : 1;
    const preferred = (share * pullOf(score)) / (pullOf(score) + bystanders + assassins);
    return { card, preferred, seen: share * chanceSeen(clues.get(clue) ?? 0, score + temper.reach) };
  });
  return {
    links: links.sort((a, b) => b.seen - a.seen),
    assassinShare: assassins && assassins / (bystanders + assassins),
  };
}

/** One plan for each number that the clue could be given with. */
function plansFor(position: Position, clue: WordId, isFinalist: boolean): Plan[] {
  const { knowledge, targets, prices } = position;
  const { vocabulary } = knowledge;
  const { links, assassinShare } = receptionOf(position, clue, isFinalist);
  const namesAssassin = targets.some(
    ({ identity, word }) =>
      identity === 'assassin' &&
      (word.taught.has(vocabulary.spell(clue)) || word.senses.some((sense) => sense.links.has(clue))),
  );
  const rarity = Math.max(0, 1 - Math.log1p(vocabulary.countOf(clue)) / Math.log1p(FAMILIAR_COUNT));
  const fixedCost = RARITY_COST * rarity + (namesAssassin ? ASSASSIN_LINK_COST : 0);
  const costOfWrongGuess = assassinShare * prices.assassin + (1 - assassinShare) * prices.bystander;

  const counted = links.filter(({ seen }, place) => place === 0 || seen >= position.minSeen).slice(0, MAX_COUNT);
  return counted.map((_, last) => {
    const meant = counted.slice(0, last + 1);
    const { found, wrong } = forecast(meant);
    const aims = meant.map(({ card, preferred }, at) => ({
      card,
      found: found[at] as number,
      recovered: COMES_BACK * preferred,
    }));
    return { clue, aims, risk: fixedCost + wrong * costOfWrongGuess };
  });
}

/** For each open agent, the chance that one of the earlier clues leads to it in the end. */
function chancesFromEarlierClues(position: Position, { earlier }: ClueTask): Map<Card, number> {
  const chances = new Map(position.targets.filter(({ clues }) => clues).map(({ card }) => [card, 0]));
  for (const { word, unfound, cutShort } of earlier) {
    const clue = position.knowledge.vocabulary.find(word);
    if (clue === undefined || unfound.length === 0) continue;
    for (const { card, preferred, seen } of receptionOf(position, clue, true).links) {
      const chance = preferred * Math.max(COMES_BACK, cutShort ? seen : 0);
      if (unfound.includes(card)) chances.set(card, Math.max(chances.get(card) ?? 0, chance));
    }
  }
  return chances;
}

/** The best clue that it can stand behind; undefined if it knows of none for any agent. */
export function findClue(
  table: TableWords,
  task: ClueTask,
  style: ComputerStyle,
  random?: Random,
): Suggestion | undefined {
  const { knowledge } = table;
  const targets = task.cards.map(({ card, word: text, identity }): Target => {
    const word = table.read(text);
    return { card, identity, word, clues: identity === 'agent' ? cluesFor(knowledge, word) : undefined };
  });
  const [temper, minSeen] = [TEMPERS[style], task.laterClues > 0 ? MIN_SEEN : 0];
  const position = { knowledge, targets, temper, minSeen, prices: pricesOf(task, temper) };
  const candidates = candidatesFrom(
    knowledge,
    targets.flatMap(({ clues }) => clues ?? []),
  );
  const rough = candidates.flatMap((clue) => plansFor(position, clue, false));
  const costOf = planFace(chancesFromEarlierClues(position, task), rough, task.laterClues, position.prices);
  const bestFirst = (plans: readonly Plan[]) =>
    plans.map((plan) => ({ ...plan, cost: costOf(plan) })).sort((a, b) => a.cost - b.cost);

  const isFresh = freshnessCheck(knowledge, task);
  const finalists: WordId[] = [];
  for (const clue of new Set(bestFirst(rough).map((plan) => plan.clue))) {
    if (isFresh(clue) && finalists.push(clue) === FINALISTS) break;
  }
  const plans = bestFirst(finalists.flatMap((clue) => plansFor(position, clue, true)));
  const tied = plans.filter((plan) => plan.cost <= (plans[0]?.cost ?? 0) + TIE);
  const [plan] = random ? sample(tied, random, 1) : tied;
  return (
    plan && {
      word: knowledge.vocabulary.spell(plan.clue),
      count: plan.aims.length,
      intended: plan.aims.map(({ card }) => card),
    }
  );
}

/** With nothing to say of any agent a clue is still due: a zero that warns of an assassin, or else any harmless word. */
export function lastResortClue(table: TableWords, task: ClueTask): Suggestion {
  const { knowledge } = table;
  const { vocabulary } = knowledge;
  const isFresh = freshnessCheck(knowledge, task);
  const warnings = task.cards
    .filter(({ identity }) => identity === 'assassin')
    .flatMap(({ word }) => [...cluesFor(knowledge, table.read(word))])
    .sort((a, b) => b[1] - a[1])
    .map(([clue]) => clue);
  const clue = [...warnings, ...vocabulary.clueWords].find((each) => vocabulary.clueWords.has(each) && isFresh(each));
  if (clue === undefined) throw new Error('These words rule out every clue that the computer partner knows');
  return { word: vocabulary.spell(clue), count: 0, intended: [] };
}
