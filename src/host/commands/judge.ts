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
    source,
    referee: await services.refereeFor(table.game.language),
    finished: command.type === 'star' && isId(command.of) ? await store.finishedGame(table.id, command.of) : undefined,
    fallbackPack: standardPackFor(services, table),
    ...context,
  });
}

/** Whether the computer partner, if there is one, takes this clue without asking for another. */
export async function computerAccepts(
  { partner }: Services,
  { table, game }: TableState,
  { word, insist }: { readonly word: string; readonly insist?: boolean },
): Promise<boolean> {
  if (insist || !hasComputer(table)) return true;
  // A program that leaves `insist` out counts on any ordinary word being taken, however badly it fits.
  return (await partner?.knowsClue(word, visibleWords(game), backgroundOf(table), insist === false)) ?? false;
}
