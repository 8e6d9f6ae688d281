import { withMark } from '../campaign/index.js';
import { isOver, partnerOf, SIDES, type Side } from '../engine/index.js';
import type { Lessons } from '../lessons/lessons.js';
import {
  addClueFigures,
  type ClueFigures,
  type GameSummary,
  NO_CLUES,
  NO_PROGRESS,
  progressAfter,
  summarise,
} from '../progress/index.js';
import { type GameRecord, recordOf, replay } from '../replay/index.js';
import type { StarredClue } from './hall.js';
import { TABLE_LIMITS } from './limits.js';
import type { WordList } from './lists.js';
import type { Refusal } from './refusal.js';
import { hasComputer } from './seats/seats.js';
import type { Seat } from './seats/types.js';
import type { Context, FinishedGame, Setup, Table } from './types.js';

export interface FiledPlayer {
  readonly name: string;
  /** Absent for someone who had left the table. */
  readonly side?: Side;
  readonly clues: ClueFigures;
  readonly computer?: boolean;
  /** Whoever made the file, and so the likeliest to import it. */
  readonly exporter?: boolean;
}

/** A whole table as one file. It holds finished games only, and no seat or secret. */
export interface TableFile {
  readonly format: 'duet-table';
  readonly version: 1;
  readonly computer: boolean;
  /** Both players shared one device. */
  readonly oneDevice?: boolean;
  readonly players?: readonly FiledPlayer[];
  readonly timerSeconds?: number;
  readonly quiet?: boolean;
  readonly hall?: readonly Omit<StarredClue, 'game'>[];
  readonly lessons?: Lessons;
  readonly settings: NonNullable<Setup['settings']>;
  /** Cities won elsewhere. The rest of the campaign follows from the games. */
  readonly markedCities: readonly string[];
  readonly lists: readonly WordList[];
  readonly seenWords: readonly string[];
  /** Oldest first. */
  readonly games: readonly GameRecord[];
}

/** The part of a file that stays small however much a table holds. */
export type TableFileHead = Omit<TableFile, 'lists' | 'seenWords' | 'games'>;

export function fileHeadOf(table: Table, exporter: Seat, onDevice = false): TableFileHead {
  const { settings, progress, timer, quiet, lessons, seats, absent = [] } = table;
  const seated = seats.map(({ id, name, side, clues, computer }) => ({
    name,
    side,
    clues,
    computer,
    exporter: id === exporter.id || undefined,
  }));
  return {
    format: 'duet-table',
    version: 1,
    computer: hasComputer(table),
    oneDevice: (onDevice && !hasComputer(table)) || undefined,
    players: [...seated, ...absent],
    timerSeconds: timer?.seconds,
    quiet,
    hall: table.hall?.map(({ game: _id, ...clue }) => clue),
    lessons,
    settings,
    markedCities: Object.keys(progress.campaign).filter((city) => progress.campaign[city]?.marked),
  };
}

export function exportedRecord({ summary, events }: FinishedGame): GameRecord {
  const { mode, language, names, endedAt } = summary;
  return recordOf(events, { mode, language, names, endedAt: new Date(endedAt).toISOString() });
}

/** Every figure is worked out again from the moves, so a file cannot claim what was not played. */
export function importedGame(record: GameRecord, number: number, context: Context): FinishedGame | Refusal {
  const { state, events, refused } = replay(record);
  if (refused) {
    const why = isOver(state) ? 'comes after the end' : `breaks the rules (${refused.code})`;
    return { code: 'bad-request', detail: `game ${number}: move ${refused.move + 1} ${why}` };
  }
  const summary = summarise(state, {
    id: context.newId(),
    number,
    mode: record.mode ?? { kind: 'single' },
    language: record.language ?? 'und',
    names: record.names ?? { a: '', b: '' },
    endedAt: record.endedAt ? Date.parse(record.endedAt) : context.now,
  });
  return { summary, events };
}

/** Gives a new table the past of a file. Its first seat is the importer's, who is known by name or else as the exporter. */
export function withImportedPast(table: Table, head: TableFileHead, games: readonly GameSummary[], now: number): Table {
  const played = games.reduce(progressAfter, NO_PROGRESS);
  const players = head.players ?? playersOf(games, head.computer);
  const people = players.filter(({ computer }) => !computer);
  const name = table.seats[0]?.name;
  const named = people.filter((player) => name && player.name === name);
  // Two players may have one name.
  const candidates = named.length > 0 ? named : people;
  const importer =
    candidates.find(({ exporter }) => exporter) ?? candidates.find(({ side }) => side === 'a') ?? named[0];
  const partner = people.find(({ side }) => side === partnerOf(importer?.side ?? 'a'));
  const absent = people
    .filter((player) => player !== importer)
    .map((player) => ({ name: player.name, clues: player.clues, ...(player === partner && { side: 'b' as const }) }));
  const figuresOf = (seat: Seat): ClueFigures =>
    (seat.computer ? players.find(({ computer }) => computer) : importer)?.clues ?? NO_CLUES;
  return {
    ...table,
    played: true,
    seats: table.seats.map((seat) => ({ ...seat, clues: figuresOf(seat) })),
    absent: absent.slice(0, TABLE_LIMITS.absentPlayers),
    progress: {
      ...played,
      campaign: head.markedCities.reduce((all, city) => withMark(all, city, true), played.campaign),
    },
    timer: head.timerSeconds ? { seconds: head.timerSeconds, startedAt: now, pausedAt: null } : undefined,
    quiet: head.quiet,
    hall: head.hall?.flatMap((clue) =>
      games.slice(clue.number - 1, clue.number).map(({ id }) => ({ ...clue, game: id })),
    ),
    lessons: head.computer ? head.lessons : undefined,
  };
}

/** A file of the first release lists no players. They are the last game's two, followed back through changes of side. */
function playersOf(games: readonly GameSummary[], computer: boolean): FiledPlayer[] {
  const last = games.at(-1)?.names ?? { a: '', b: '' };
  const wasSwapped = ({ names }: GameSummary): boolean =>
    last.a !== last.b && SIDES.some((side) => last[side] !== '' && names[partnerOf(side)] === last[side]);
  return SIDES.map((side) => ({
    name: last[side],
    side,
    computer: computer && side === 'b',
    clues: games
      .filter(({ outcome }) => outcome !== 'abandoned')
      .map((game) => game.clues[wasSwapped(game) ? partnerOf(side) : side])
      .reduce(addClueFigures, NO_CLUES),
  }));
}
