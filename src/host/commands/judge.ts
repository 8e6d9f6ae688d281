import { visibleWords } from '../../core/engine/index.js';
import {
  type Command,
  type Context,
  decideCommand,
  hasComputer,
  isRefusal,
  type Outcome,
  type Player,
  type TableState,
} from '../../core/table/index.js';
import { isId } from '../secrets.js';
import type { Services } from '../services.js';
import { backgroundOf } from './background.js';
import { standardPackFor, wordSourceFor } from './word-source.js';

/** Fetches what a command needs from outside the table, and has the table's rules decide it. */
export async function judge(
  services: Services,
  state: TableState,
  player: Player,
  command: Command,
  context: Context,
): Promise<Outcome> {
  const { table } = state;
  const { pusher, store } = services;
  if (command.type === 'subscribe' && command.subscription && !pusher?.accepts(command.subscription)) {
    return { code: 'push-refused' };
  }
  const deals = command.type === 'new-game' || command.type === 'swap';
  const source = deals ? await wordSourceFor(services, table, command.type === 'swap' ? {} : command) : undefined;
  if (source && isRefusal(source)) return source;
  return decideCommand(state, player, command, {
    ...context,
    source,
    referee: await services.refereeFor(table.game.language),
    finished: command.type === 'star' && isId(command.of) ? await store.finishedGame(table.id, command.of) : undefined,
    fallbackPack: standardPackFor(services, table),
  });
}

/** The word of a clue that the computer partner has to be asked about. */
export function clueForComputer({ table }: TableState, command: Command): string | undefined {
  const isClue = command.type === 'clue' || command.type === 'correct-clue';
  return isClue && !command.insist && hasComputer(table) ? command.word : undefined;
}

export async function computerKnows(
  { partner }: Services,
  { table, game }: TableState,
  clue: string,
): Promise<boolean> {
  return (await partner?.knowsClue(clue, visibleWords(game), backgroundOf(table))) ?? false;
}
