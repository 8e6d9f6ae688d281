import { type Card, type Identity, type Random, sample } from '../../core/engine/index.js';
import type { ComputerStyle, Suggestion } from '../../core/table/computer.js';
import { NOTICEABLE } from '../guessing/heard-clues.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { type BoardConcept, boardConcept, clueConcept, roughClue } from '../meaning/concept.js';
import { relatedness, roughRelatedness } from '../meaning/relatedness.js';
import { TEMPERS, type Temper } from '../style.js';
import type { Outlook } from '../winning-chances.js';
import { type Leads, leadsFor } from './candidates.js';
import { chanceSeen, worthOf } from './forecast.js';

export interface ClueTask {
  /** The words that the partner can still pick. */
  readonly cards: readonly { readonly card: Card; readonly word: string; readonly identity: Identity }[];
  /** The words that the referee holds a clue against. */
  readonly visible: readonly string[];
  readonly usedClues: readonly string[];
  readonly outlook: Outlook;
}

interface Target {
  readonly card: Card;
  readonly identity: Identity;
  readonly concept: BoardConcept;
  readonly leads: Leads;
}

interface Plan extends Suggestion {
  readonly worth: number;
}

/** How many clues are weighed roughly: those that join several agents, and those for one agent alone. */
const JOINT_SHORTLIST = 40;
const SINGLE_SHORTLIST = 12;
/** How many of the best of those are then weighed in full. */
const FINALISTS = 6;
const MAX_COUNT = 4;
/** A link can be no more than obvious, and one obvious link does not hide another. */
const OBVIOUS = 9;
/** Clues this close to the best are as good, and the seed picks among them. */
const TIE = 0.004;
/** A word with fewer uses than this in 51 million loses some worth, up to RARITY_COST. */
const FAMILIAR_COUNT = 300;
const RARITY_COST = 0.03;

function byWorth(a: Plan, b: Plan): number {
  return b.worth - a.worth;
}

function legalityCheck({ vocabulary, language, referee }: Knowledge, task: ClueTask): (clue: string) => boolean {
  // Five letters in common are enough to make MAGICAL a repeat of MAGIC.
  const stemOf = (word: string): string => vocabulary.baseOf(word.toLowerCase()).slice(0, 5);
  const used = new Set(task.usedClues.map(stemOf));
  return (clue) => !used.has(stemOf(clue)) && referee({ words: task.visible, clue, language }).verdict === 'ok';
}

function firstOf(clues: readonly string[], limit: number, accept: (clue: string) => boolean): string[] {
  const kept: string[] = [];
  for (const clue of clues) {
    if (kept.length >= limit) break;
    if (accept(clue)) kept.push(clue);
  }
  return kept;
}

function shortlist(knowledge: Knowledge, targets: readonly Target[], isLegal: (clue: string) => boolean): string[] {
  const { vocabulary } = knowledge;
  const agents = targets.filter((target) => target.identity === 'agent');
  const clues = [...new Set(agents.flatMap(({ leads }) => [...leads.keys()]))].filter((c) => vocabulary.isGivable(c));
  const rough = clues.map((clue) => {
    let [first, second, third, clash] = [0, 0, 0, 0];
    for (const { identity, leads } of targets) {
      if (!leads.has(clue)) continue;
      const strength = Math.sqrt(leads.get(clue) as number);
      if (identity !== 'agent') clash += identity === 'assassin' ? 2 * strength : strength;
      else if (strength > first) [first, second, third] = [strength, first, second];
      else if (strength > second) [second, third] = [strength, second];
      else third = Math.max(third, strength);
    }
    return { clue, alone: first - clash, joint: second ? first + 2 * second + third - 1.5 * clash : -Infinity };
  });
  const seen = new Set<string>();
  const isFresh = (clue: string): boolean => {
    const base = vocabulary.baseOf(clue);
    return !seen.has(base) && Boolean(seen.add(base)) && isLegal(clue);
  };
  const best = (key: 'alone' | 'joint', limit: number): string[] => {
    const ranked = rough.filter((entry) => entry[key] > -Infinity).sort((a, b) => b[key] - a[key]);
    return firstOf(
      ranked.map(({ clue }) => clue),
      limit,
      isFresh,
    );
  };
  return [...best('joint', JOINT_SHORTLIST), ...best('alone', SINGLE_SHORTLIST)];
}

/** One plan for each number that the clue could be given with. */
function plansFor(
  knowledge: Knowledge,
  word: string,
  targets: readonly Target[],
  scoreOf: (concept: BoardConcept) => number,
  { outlook, temper }: { readonly outlook: Outlook; readonly temper: Temper },
): Plan[] {
  const drawn = targets
    .map((target) => {
      const score = scoreOf(target.concept);
      return { target, score, pull: Math.exp(temper.trust * Math.min(score, OBVIOUS)) };
    })
    .sort((a, b) => b.score - a.score);
  const pullOf = (identity: Identity, meant: typeof drawn): number =>
    drawn.reduce((sum, each) => sum + (each.target.identity === identity && !meant.includes(each) ? each.pull : 0), 0);
  const linked = drawn
    .filter(({ target }) => target.identity === 'agent' && target.leads.has(word))
    .filter(({ score }, place) => place === 0 || score >= NOTICEABLE)
    .slice(0, MAX_COUNT);
  const rarity = Math.max(0, 1 - Math.log1p(knowledge.vocabulary.countOf(word)) / Math.log1p(FAMILIAR_COUNT));

  return linked.map((_, place): Plan => {
    const meant = linked.slice(0, place + 1);
    const pull = {
      meant: meant.map(({ target, score, pull }) => ({
        pull,
        seen: chanceSeen(temper.reach * (target.leads.get(word) ?? 0), score),
      })),
      otherAgents: pullOf('agent', meant),
      bystanders: pullOf('bystander', meant),
      assassins: pullOf('assassin', meant),
    };
    const worth = worthOf(pull, outlook, temper) - RARITY_COST * rarity;
    return { word, count: meant.length, intended: meant.map((agent) => agent.target.card), worth };
  });
}

/** The best clue that it can stand behind; undefined if it has no lead on any agent. */
export function findClue(
  knowledge: Knowledge,
  task: ClueTask,
  style: ComputerStyle,
  random?: Random,
): Suggestion | undefined {
  const targets = task.cards.map(({ card, word, identity }): Target => {
    const concept = boardConcept(knowledge, word);
    // Searching the vectors is slow, and only an agent's leads can become clues.
    const leads = identity === 'agent' || concept.hasList ? leadsFor(knowledge, concept) : concept.terms;
    return { card, identity, concept, leads };
  });
  const stakes = { outlook: task.outlook, temper: TEMPERS[style] };
  const bestPlan = (word: string, scoreOf: (concept: BoardConcept) => number): Plan[] =>
    plansFor(knowledge, word, targets, scoreOf, stakes).sort(byWorth).slice(0, 1);

  const plans = shortlist(knowledge, targets, legalityCheck(knowledge, task))
    .flatMap((word) => {
      const clue = roughClue(knowledge, word);
      return bestPlan(word, (concept) => roughRelatedness(clue, concept));
    })
    .sort(byWorth)
    .slice(0, FINALISTS)
    .flatMap(({ word }) => {
      const clue = clueConcept(knowledge, word);
      return bestPlan(word, (concept) => relatedness(knowledge, clue, concept));
    })
    .sort(byWorth);
  const tied = plans.filter((plan) => plan.worth >= (plans[0] as Plan).worth - TIE);
  const [plan] = random ? sample(tied, random, 1) : tied;
  return plan && { word: plan.word, count: plan.count, intended: plan.intended };
}

/** With no lead on any agent a clue is still due: a zero that warns of an assassin, or else any harmless word. */
export function lastResortClue(knowledge: Knowledge, task: ClueTask): Suggestion {
  const { vocabulary } = knowledge;
  const isLegal = legalityCheck(knowledge, task);
  const warnings = task.cards
    .filter(({ identity }) => identity === 'assassin')
    .flatMap(({ word }) => [...leadsFor(knowledge, boardConcept(knowledge, word))])
    .sort((a, b) => b[1] - a[1])
    .map(([clue]) => clue);
  const word = [...warnings, ...vocabulary.clueWords].find((clue) => vocabulary.isGivable(clue) && isLegal(clue));
  if (!word) throw new Error('These words rule out every clue that the computer partner knows');
  return { word, count: 0, intended: [] };
}
