import { hash, timingSafeEqual } from 'node:crypto';
import type { Refusal } from '../../core/table/index.js';
import type { Quotas } from './quotas.js';

/** Takes as long whether or not the two begin alike. */
export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', secret, 'buffer'));
}

/** A request with no code is no guess, so it is not counted. */
export async function doorRefusal(
  quotas: Quotas,
  address: string,
  doorCode: string,
  given: string | undefined,
): Promise<Refusal | undefined> {
  if (!given) return { code: 'door-code' };
  const isRight = isSameSecret(asTyped(given), asTyped(doorCode));
  return (await quotas.tryDoorCode(address, isRight)) ?? (isRight ? undefined : { code: 'door-code' });
}

/** A phone's keyboard adds a capital at the start and a space at the end. */
function asTyped(code: string): string {
  return code.normalize('NFKC').trim().toLowerCase();
}
