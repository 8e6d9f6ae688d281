import { isRefusal, type Refusal } from '../../core/table/index.js';
import { readText, readValue } from '../../protocol/read.js';
import { statusOf, worded } from '../../protocol/refusals.js';
import type { Route } from '../../protocol/routes.js';
import type { Host } from '../host.js';
import { credentialOf } from '../secrets.js';
import { type CallRequest, HANDLERS } from './handlers.js';

export interface Answer {
  readonly status: number;
  readonly body: object;
}

export function refusalAnswer(refusal: Refusal): Answer {
  return { status: statusOf(refusal), body: worded(refusal) };
}

/** Reads a call's input and hands it to its handler. It never throws. */
export async function answer(host: Host, route: Route, request: CallRequest): Promise<Answer> {
  try {
    const input =
      route.method === 'POST' ? readText(route.input, request.body || '{}') : readValue(route.input, request.query);
    if (isRefusal(input)) return refusalAnswer(input);
    const table = request.params.table ?? '';
    const credential = credentialOf(host.services, request.caller, table);
    // The route's own schema has just vouched for the input.
    const result = await HANDLERS[route.key](host, { ...request, input: input.value as never, table, credential });
    return isRefusal(result) ? refusalAnswer(result) : { status: 200, body: result };
  } catch (error) {
    return refusalAnswer(host.refusalFor(error));
  }
}
