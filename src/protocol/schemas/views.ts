import * as z from 'zod';
import { BOARD_SIZE, type Rules, type TurnView } from '../../core/engine/index.js';
import type { Mode } from '../../core/replay/index.js';
import { card, cards, guessReason, setupFields, side } from '../../core/table/fields.js';
import type { PlayerView, SeatInfo, TableView, WatcherView } from '../../core/table/index.js';
import { named, schemaOf } from './names.js';

export const count = z.int().min(0);
export const phase = named('Phase', z.enum(['clue', 'guess', 'sudden-death', 'won', 'lost']));
export const lostBy = named('LostBy', z.enum(['assassin', 'sudden-death', 'time', 'mistakes']));
export const grade = named('Grade', z.enum(['excellent', 'good', 'fair', 'poor']));

const face = named('Face', z.string().regex(/^[GX.]{25}$/), 'A letter a card: G agent, X assassin, a dot bystander.');

export function bySide<Value extends z.ZodType>(value: Value): z.ZodObject<{ a: Value; b: Value }> {
  return z.object({ a: value, b: value });
}

export const rules = schemaOf<Rules>()(
  'Rules',
  z.object({
    turns: count,
    mistakes: count,
    clueOrder: z.enum(['alternate', 'free']),
    guessCap: z.boolean(),
    suddenDeath: z.boolean(),
    hardMistakes: z.boolean(),
    hideOldClues: z.boolean(),
  }),
);

export const mode = schemaOf<Mode>()(
  'Mode',
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('single') }),
    z.object({ kind: z.literal('mission'), city: z.string() }),
    z.object({ kind: z.literal('daily'), day: z.iso.date() }),
  ]),
);

const identity = z.enum(['agent', 'bystander', 'assassin']);
const turn = schemaOf<TurnView>()(
  'Turn',
  z.object({
    clue: z
      .object({
        giver: side,
        word: z.string().nullable(),
        count: count.nullable(),
        intended: cards.optional(),
        corrected: z.object({ word: z.string(), count }).optional(),
      })
      .nullable(),
    guesses: z.array(z.object({ by: side, card, identity, reason: guessReason.optional() })),
    penalty: z.boolean(),
    penaltyBy: side.optional(),
    end: z.enum(['stop', 'mistake', 'penalty']).nullable(),
  }),
);

const openGame = z.object({
  id: z.string(),
  words: z.array(z.string()).length(BOARD_SIZE),
  phase,
  lostBy: lostBy.nullable(),
  giver: side.nullable(),
  turn: count,
  turnsLeft: count,
  mistakesLeft: count,
  found: count,
  foundCards: cards,
  missed: bySide(cards),
  finished: z.array(side),
  log: z.array(turn),
  score: z.int().nullable(),
  grade: grade.nullable(),
  rules,
  mode,
  language: z.string(),
  allowNames: z.boolean().optional(),
  warnOnly: z.boolean().optional(),
  computerOpens: z.boolean().optional(),
  computerStuck: z.boolean().optional(),
});

const seat = schemaOf<SeatInfo>()(
  'Seat',
  z.object({
    id: z.string(),
    side,
    name: z.string(),
    online: z.boolean(),
    arrivals: count,
    computer: z.boolean().optional(),
    waiting: z.boolean().optional(),
    contested: z.boolean().optional(),
    away: z.boolean().optional(),
    typing: z.boolean().optional(),
  }),
);

const commonView = z.object({
  protocol: count,
  table: z.string(),
  revision: count,
  seats: z.array(seat),
  spectators: count.optional(),
  timer: z.object({ seconds: count, elapsedMs: z.number(), paused: z.boolean() }).optional(),
});

const chat = named('Chat', z.array(z.object({ number: count, seat: z.string(), text: z.string() })));

const playerView = schemaOf<PlayerView>()(
  'PlayerView',
  commonView.extend({
    side,
    seat: z.string(),
    game: openGame.extend({ side, face, step: count, key: bySide(face).nullable() }),
    proposal: z.object({ by: side, setup: z.object(setupFields) }).optional(),
    giveBack: z.object({ device: z.string(), label: z.string(), by: z.string() }).optional(),
    nudges: bySide(z.int()).partial().optional(),
    tableChat: chat.optional(),
    sideChat: chat.optional(),
    quiet: z.boolean().optional(),
    pointers: z.record(z.string(), cards).optional(),
  }),
);

const watcherView = schemaOf<WatcherView>()(
  'WatcherView',
  commonView.extend({ side: z.null(), seat: z.string().nullable(), game: openGame }),
  'For a spectator, and for a device that waits for the next deal.',
);

export const view = schemaOf<TableView>()('View', z.union([playerView, watcherView]));
