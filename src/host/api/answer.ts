import { isRefusal, type Refusal } from '../../core/table/index.js';
import { readBytes, readValue } from '../../protocol/read.js';
import { statusOf, worded } from '../../protocol/refusals.js';
import type { Route } from '../../protocol/routes.js';
import type { Host } from '../host.js';
import { longJob } from '../pause.js';
import { credentialOf } from '../secrets.js';
import type { Outline } from '../transfer/json-outline.js';
import { readOutline } from '../transfer/long-input.js';
import { type CallRequest, HANDLERS } from './handlers.js';

/** Calls with a larger body take turns, route by route, so that together they need no more memory than one. */
const LARGE_BODY_BYTES = 64 * 1024;
const NO_BODY = new TextEncoder().encode('{}');

export interface Answer {
  readonly status: number;
  /** It may be a `LongReply`. */
  readonly body: object;
}

export function refusalAnswer(refusal: Refusal): Answer {
  return { status: statusOf(refusal), body: worded(refusal) };
}

/** Reads a call's input and hands it to its handler. It never throws. */
export async function answer(host: Host, route: Route, request: CallRequest): Promise<Answer> {
  try {
    const call = (): Promise<object> => handle(host, route, request);
    const isLarge = (request.body?.length ?? 0) > LARGE_BODY_BYTES;
    const result = await (isLarge ? host.largeCalls.inTurn(route.key, call) : call());
    return isRefusal(result) ? refusalAnswer(result) : { status: 200, body: result };
  } catch (error) {
    return refusalAnswer(host.refusalFor(error));
  }
}

async function handle(host: Host, route: Route, request: CallRequest): Promise<object> {
  const input = await readInput(route, request);
  if (isRefusal(input)) return input;
  const table = request.params.table ?? '';
  const credential = credentialOf(host.services, request.caller, table);
  // The route's own schema has just vouched for the input.
  const outline = input as Outline<never>;
  return HANDLERS[route.key](host, { ...request, input: outline.value, outline, table, credential });
}

async function readInput(route: Route, { body, query }: CallRequest): Promise<Outline | Refusal> {
  const bytes = body?.length ? body : NO_BODY;
  if (route.longFields) return readOutline(route.input, bytes, route.longFields, longJob());
  const json = route.method === 'POST' ? readBytes(bytes) : { value: query };
  const input = isRefusal(json) ? json : readValue(route.input, json.value);
  return isRefusal(input) ? input : { value: input.value, items: {} };
}
