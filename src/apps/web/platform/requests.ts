import { type Result, randomId } from '../../../client/index.js';
import { remembered } from './remembered.js';

const unanswered = remembered<Readonly<Record<string, string>>>('requests', {});

export function isUnanswered(purpose: string): boolean {
  return purpose in unanswered.peek();
}

/** Keeps one id for a request until it is answered, through retries and reloads, so that it takes effect once. */
export async function once<Value>(
  purpose: string,
  ask: (id: string) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const id = unanswered.peek()[purpose] ?? randomId();
  unanswered.value = { ...unanswered.peek(), [purpose]: id };
  const result = await ask(id);
  if (result.ok || !['offline', 'storage-unavailable', 'rate-limited'].includes(result.code)) {
    const { [purpose]: _answered, ...others } = unanswered.peek();
    unanswered.value = others;
  }
  return result;
}
