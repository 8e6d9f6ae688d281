import type { Newcomer } from '../../core/table/index.js';
import { type Caller, cookieHashOf, diceFrom, newSecret } from '../secrets.js';
import type { Services } from '../services.js';

export interface Arrival {
  readonly newcomer: Newcomer;
  readonly token: string;
  /** The hash of the browser's secret, by which its tables are listed. */
  readonly browser: string;
  /** Call once the seat is stored, to give a browser its cookie. */
  confirm(): void;
}

/**
 * The secrets of a device that is about to get a seat. With a `request` they follow from it, so that a repeat gets the
 * same token and cookie whichever of the answers arrives.
 */
export function arrivalOf(services: Services, caller: Caller, table: string, name = '', request?: string): Arrival {
  const { hash, random } = services;
  const secretFor = (use: string): string => newSecret(request ? diceFrom(services, `${use} ${request}`) : random);
  const secret = caller.browser ?? secretFor('cookie');
  // The token owes nothing to the cookie, so a browser that is revoked and paired again does not get its old one back.
  const token = hash(secretFor('token'));
  return {
    token,
    browser: hash(secret),
    newcomer: {
      name,
      label: caller.label,
      tokenHash: hash(token),
      cookieHash: cookieHashOf(services, secret, table),
      requestHash: request && hash(`request ${request}`),
    },
    confirm: () => caller.keep?.(secret),
  };
}
