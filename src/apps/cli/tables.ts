import type { Command } from 'commander';
import type { ServerStore } from '../../stores/server-store.js';
import { locationFor } from './location.js';
import { databaseUrlOption, dataOption, setting, webAddress } from './settings.js';

type Actions = typeof import('./table-actions.js');

export function addTablesCommand(program: Command): void {
  const tables = program
    .command('tables')
    .description('list the tables with their players, games, size and last move, also while a server is running')
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .option('--json', 'print one JSON array')
    .configureHelp({ showGlobalOptions: true })
    .action(({ json = false }) => withStore(({ listTables }, store) => listTables(store, json)));
  tables
    .command('remove')
    .description('erase a table at once, for everyone')
    .argument('<table>', 'its id, from "duet tables"')
    .action((table: string) => withStore(({ removeTable }, store) => removeTable(store, table)));
  tables
    .command('link')
    .description('print a link and a QR code that take each player back to their seat')
    .argument('<table>', 'its id, from "duet tables"')
    .addOption(
      setting('--public-url <url>', 'the address to use (default: that of the last start)').argParser(webAddress),
    )
    .action((table: string, { publicUrl }) =>
      withStore(({ printLinks }, store) => printLinks(store, table, publicUrl, tables.opts().json ?? false)),
    );

  async function withStore(act: (actions: Actions, store: ServerStore) => Promise<void>): Promise<void> {
    const location = await locationFor(tables);
    const store = await location.open().catch((error: Error) => {
      throw new Error(`Cannot open ${location.name}: ${error.message}.`);
    });
    await act(await import('./table-actions.js'), store).finally(() => store.close());
  }
}
