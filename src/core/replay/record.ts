import {
  type BySide,
  completeRules,
  type Deal,
  evolve,
  type GameEvent,
  type GameState,
  type Key,
  type Move,
  type MoveRefusal,
  type Rules,
  type Side,
  startGame,
  stateOf,
} from '../engine/index.js';
import { RULEBOOKS, type RulesVersion } from './rulebooks.js';

/** What a game was played as. */
export type Mode =
  | { readonly kind: 'single' }
  | { readonly kind: 'mission'; readonly city: string }
  /** `day` is a UTC date, as YYYY-MM-DD. */
  | { readonly kind: 'daily'; readonly day: string };

export type RecordedMove = Move & { readonly by: Side };

/** What a record says beside the game itself. */
export interface RecordNotes {
  readonly mode?: Mode;
  readonly language?: string;
  readonly names?: BySide<string>;
  /** An ISO 8601 time. */
  readonly endedAt?: string;
}

export interface GameRecord extends RecordNotes {
  readonly format: 'duet-record';
  /** Names the rules that its moves were played under. */
  readonly version: RulesVersion;
  readonly words: readonly string[];
  readonly key: Key;
  readonly rules?: Partial<Rules>;
  readonly moves: readonly RecordedMove[];
}

export interface Replay {
  /** The state after the last legal move. */
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  readonly refused: { readonly move: number; readonly code: MoveRefusal } | null;
}

/** The first event of a game. It names its rules from the second version on. */
export function dealtUnder(version: RulesVersion, deal: Deal): GameEvent {
  return version > 1 ? { type: 'dealt', deal, version } : { type: 'dealt', deal };
}

export function rulesVersionOf([first]: readonly GameEvent[]): RulesVersion {
  return ((first?.type === 'dealt' && first.version) || 1) as RulesVersion;
}

/** Checks every move against the rules of the record's version. The clue's word is not judged again. */
export function replay(record: GameRecord): Replay {
  const deal = { words: record.words, key: record.key, rules: completeRules(record.rules) };
  // A program may have left the version out, as it could when there was only one.
  const version = record.version ?? 1;
  const decide = RULEBOOKS[version];
  const events: GameEvent[] = [dealtUnder(version, deal)];
  let state = startGame(deal);
  for (const [index, move] of record.moves.entries()) {
    const decision = decide(state, move.by, move);
    if (!decision.ok) return { state, events, refused: { move: index, code: decision.refusal } };
    events.push(...decision.events);
    state = decision.events.reduce(evolve, state);
  }
  return { state, events, refused: null };
}

export function recordOf(events: readonly GameEvent[], notes: RecordNotes = {}): GameRecord {
  const { words, key, rules, log } = stateOf(events);
  // The clues come from the final log, where a spoken one may have been written down since.
  const clues = log.flatMap((turn) => turn.clue ?? []);
  const moves = events.flatMap((event): RecordedMove[] => {
    switch (event.type) {
      case 'clued': {
        const { giver, corrected: _slip, ...clue } = clues.shift() ?? event.clue;
        return [{ by: giver, type: 'clue', ...clue }];
      }
      case 'guessed': {
        const { by, card, reason } = event.guess;
        return [{ by, type: 'guess', card, ...(reason && { reason }) }];
      }
      case 'stopped':
        return [{ by: event.by, type: 'stop' }];
      case 'penalised':
        return [{ by: event.by, type: 'penalty' }];
      default:
        return [];
    }
  });
  return { format: 'duet-record', version: rulesVersionOf(events), words, key, rules, moves, ...notes };
}
