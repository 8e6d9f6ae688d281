import { AGENTS_IN_ALL, guessableCards, type Move, moveRefusal, type SeatView } from '../../core/engine/index.js';
import type { ComputerStyle } from '../../core/table/computer.js';
import type { TableWords } from '../meaning/table-words.js';
import { TEMPERS } from '../style.js';
import { winningChances } from '../winning-chances.js';
import { beliefFrom } from './belief.js';
import { heardClues } from './heard-clues.js';
import { reasonFor } from './reason.js';

/** With this many tokens or fewer, the confidence that it asks for falls, to nothing on the last turn. */
const LOW_BANK = 4;
/** About how often a word that no clue meant is an agent all the same. */
const LUCK = 0.2;
/** A guess that answers no clue. The debrief says that too. */
const NO_REASON = { clue: '', confidence: 0 };

/** One guess or a stop. Undefined if there is no card to guess. */
export function chooseGuess(table: TableWords, view: SeatView, style: ComputerStyle): Move | undefined {
  const cards = guessableCards(view, view.side);
  if (cards.length === 0) return undefined;
  const temper = TEMPERS[style];
  const heard = heardClues(table, view);
  const belief = beliefFrom(view, heard);
  const chances = winningChances(AGENTS_IN_ALL - view.found, view, view.rules);

  const options = cards.map((card) => {
    const [agent, assassin] = [belief.agent[card] as number, belief.assassin[card] as number];
    if (view.phase === 'sudden-death') return { card, agent, gain: agent };
    const winning = agent * chances.afterStop(1) + (1 - agent - assassin) * chances.afterMistake(0);
    const taste = temper.agentWorth * agent - temper.assassinDread * assassin;
    return { card, agent, gain: (winning - chances.afterStop(0)) / chances.now + taste };
  });
  const best = options.reduce((a, b) => (b.gain > a.gain ? b : a));
  const reason = reasonFor(table, heard, view, best);

  const needed = (LUCK + (1 - LUCK) * temper.minChanceMeant) * Math.min(1, (view.turnsLeft - 1) / LOW_BANK);
  const stoppingLoses = chances.afterStop(0) === 0 && view.turnsLeft === 1;
  // Stopping would lead to sudden death, where a blind guess has to be right.
  const mayGoBlind = view.turnsLeft === 1;
  const worthIt = stoppingLoses || (best.gain > 0 && best.agent >= needed && (reason !== undefined || mayGoBlind));
  if (!worthIt && !moveRefusal(view, view.side, { type: 'stop' })) return { type: 'stop' };
  return { type: 'guess', card: best.card, reason: reason ?? NO_REASON };
}
