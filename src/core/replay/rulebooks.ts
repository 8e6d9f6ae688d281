import { type Decision, decide, type GameState, type Move, type Side } from '../engine/index.js';

export type Rulebook = (state: GameState, side: Side, move: Move) => Decision;

/**
 * The rules of each version of the record. A released version never changes, or old debriefs would stop short and old
 * exports would be refused. To change a rule, add a version with a judge of its own, which may call the one before.
 */
export const RULEBOOKS = { 1: decide } as const satisfies Record<number, Rulebook>;

export type RulesVersion = keyof typeof RULEBOOKS;

/** The version that new games are dealt under. */
export const CURRENT_RULES: RulesVersion = 1;
