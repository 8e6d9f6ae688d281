import { EventEmitter, once } from 'node:events';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { CARDS, moveRefusal } from '../../src/core/engine/index.js';
import type { Action, TableView } from '../../src/core/table/index.js';
import { PATCHES_QUERY, type ServerFrame } from '../../src/protocol/frames.js';
import { ROUTES } from '../../src/protocol/routes.js';

const CLUE = { type: 'clue', word: 'zzyzx', count: 1, intended: CARDS } as const;
const MOVES = [
  CLUE,
  { type: 'stop' },
  { type: 'penalty' },
  ...CARDS.map((card) => ({ type: 'guess', card }) as const),
] as const;

/** One device, which writes down every byte that the server sends it. */
export class Listener {
  readonly heard: string[] = [];
  /** Frames, in their own order: they race with the answers over HTTP. */
  readonly pushed: string[] = [];
  table = '';
  token = '';
  private cookie = '';
  private socket?: WebSocket;
  private readonly frames = new EventEmitter().setMaxListeners(0);
  private lastId = 0;
  private sockets = 0;

  constructor(private readonly origin: string) {
    onTestFinished(() => this.socket?.terminate());
  }

  async request(method: string, path: string, body?: object, noted = true) {
    const response = await fetch(this.origin + path, {
      method,
      body: JSON.stringify(body),
      headers: { cookie: this.cookie, ...(this.token && { authorization: `Bearer ${this.token}` }) },
    });
    const text = await response.text();
    const headers = [...response.headers].filter(([name]) => name !== 'date');
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    if (noted) this.heard.push(`${method} ${path} ${response.status} ${text} ${headers}`);
    return JSON.parse(text);
  }

  /** Makes or joins a table. */
  async enter(path: string, body: object) {
    const seated = await this.request('POST', path, body);
    if (seated.code) throw new Error(seated.message);
    return this.hold(seated.table, seated.token);
  }

  async hold(table: string, token: string) {
    Object.assign(this, { table, token });
    await this.connect();
    return this;
  }

  async ticket(request: object): Promise<string> {
    return (await this.request('POST', `/api/tables/${this.table}/tickets`, request)).ticket;
  }

  /** A look that is not written down, for the test's own waiting. */
  peek(): Promise<TableView> {
    return this.request('GET', `/api/tables/${this.table}`, undefined, false);
  }

  /** Carries out an action, over the socket and over HTTP by turns. */
  async play(action: Action) {
    const command = { ...action, game: (await this.peek()).game.id };
    const answer = await (this.lastId % 2 ? this.send(command) : this.post(command));
    if (answer.code) throw new Error(`${action.type}: ${answer.message}`);
  }

  /** Makes every call that reads, and sends every command that the view shows to be illegal. */
  async probe() {
    const { side, game } = await this.peek();
    for (const { path } of ROUTES.filter(({ method }) => method === 'GET')) {
      await this.request(
        'GET',
        `${path.replace(':table', this.table).replace(':game', game.id)}?turn=1&name=Ours&month=2001-09`,
      );
    }
    const illegal = [
      ...MOVES.filter((move) => !side || moveRefusal(game, side, move)),
      ...game.words.filter((_, card) => game.log.length === 0 && card % 5 === 0).map((word) => ({ ...CLUE, word })),
      ...(game.log.length > 0 ? [{ type: 'new-game' }, { type: 'swap', card: 0 }] : []),
      { type: 'write-clue', clueTurn: 1, word: 'zzyzx' },
      { type: 'guess', card: 25 },
      { type: 'guess', card: 24, turn: game.turn + 1 },
    ].map((action) => ({ ...action, game: game.id }));
    for (const command of illegal) await this.send(command);
    await this.post(illegal[this.lastId % illegal.length]);
  }

  async reconnect() {
    await this.caughtUp();
    this.socket?.removeAllListeners('message').close();
    const isAway = ({ seat, seats, spectators }: TableView) =>
      seat ? !seats.find(({ id }) => id === seat)?.online : !spectators;
    while (!isAway(await this.peek()));
    await this.connect();
  }

  /** Resolves when every frame that the server has sent so far has arrived. */
  async caughtUp() {
    this.socket?.send('{"type":"ping"}');
    await once(this.frames, 'pong');
  }

  private post(command: object) {
    return this.request('POST', `/api/tables/${this.table}/commands`, { ...command, id: `#${++this.lastId}` });
  }

  private async send(command: object) {
    const id = `#${++this.lastId}`;
    this.socket?.send(JSON.stringify({ ...command, id }));
    return (await once(this.frames, id))[0];
  }

  private async connect() {
    const headers = { authorization: `Bearer ${this.token}` };
    // Patches and whole views by turns.
    const query = this.sockets++ % 2 ? '' : `?${PATCHES_QUERY}`;
    this.socket = new WebSocket(`${this.origin}/api/tables/${this.table}/socket${query}`, { headers });
    this.socket.on('message', (data) => {
      const frame: ServerFrame = JSON.parse(String(data));
      this.pushed.push(String(data));
      const answers = 'ack' in frame ? frame.ack : frame.type === 'refused' && frame.id;
      this.frames.emit(answers || frame.type, frame);
    });
    await once(this.frames, 'view');
  }
}
