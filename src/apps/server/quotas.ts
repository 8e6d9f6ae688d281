import type { EventEmitter } from 'node:events';
import { BurstyRateLimiter, RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Refusal } from '../../core/table/index.js';

/** How many may come at once, and how many more each second. A classroom shares one address. */
export const QUOTAS = {
  /** By address. */
  requests: { burst: 3000, perSecond: 300 },
  tables: { burst: 300, perSecond: 0.5 },
  joins: { burst: 300, perSecond: 1 },
  transfers: { burst: 30, perSecond: 0.05 },
  /** They wait on the same thread as the computer's moves. */
  suggestions: { burst: 300, perSecond: 1 },
  /** By device. */
  commands: { burst: 200, perSecond: 30 },
} as const;

/** By address. */
export const WRONG_DOOR_CODES = { tries: 10, seconds: 600 } as const;

export const MAX_SOCKETS = { perAddress: 1000, perDevice: 20, perSpectatorLink: 500 } as const;

/** At one time. A file to import is held in memory until it has been read. */
export const MAX_TRANSFERS = { perAddress: 4, inAll: 8 } as const;

export type QuotaName = keyof typeof QUOTAS;

const HELD_RETRY_SECONDS = 30;

/** Rates and counts of what is open, shared by HTTP and sockets so that neither is a way round the other. */
export class Quotas {
  private readonly rates = new Map(Object.entries(QUOTAS).map(([name, quota]) => [name, limiterFor(quota)]));
  private readonly doorCodes = new RateLimiterMemory({
    points: WRONG_DOOR_CODES.tries,
    duration: WRONG_DOOR_CODES.seconds,
  });
  private readonly held = new Map<string, number>();

  constructor(private readonly enforced: boolean) {}

  async spend(name: QuotaName, key: string): Promise<Refusal | undefined> {
    if (!this.enforced) return undefined;
    return refusalOf(this.rates.get(name)?.consume(key), name, Math.ceil(1 / QUOTAS[name].perSecond));
  }

  /** Past the limit the right code is refused too, or guessing could go on. This limit is never lifted. */
  async tryDoorCode(address: string, isRight: boolean): Promise<Refusal | undefined> {
    const refusal = await refusalOf(this.doorCodes.consume(address), 'wrong door codes', WRONG_DOOR_CODES.seconds);
    if (isRight) await this.doorCodes.reward(address);
    return refusal;
  }

  /** Counts a socket or a transfer until its `holder` closes. */
  hold(name: 'sockets' | 'transfers', owner: string, limit: number, holder: EventEmitter): Refusal | undefined {
    if (!this.enforced) return undefined;
    const key = `${name} ${owner}`;
    const count = this.held.get(key) ?? 0;
    if (count >= limit) {
      return { code: 'rate-limited', count: HELD_RETRY_SECONDS, detail: `more than ${limit} ${name} at once` };
    }
    this.held.set(key, count + 1);
    holder.once('close', () => {
      const left = (this.held.get(key) ?? 1) - 1;
      if (left > 0) this.held.set(key, left);
      else this.held.delete(key);
    });
    return undefined;
  }
}

/** The steady rate is always there. The rest of the burst comes back in the time that this rate takes to add up to it. */
function limiterFor({ burst, perSecond }: { burst: number; perSecond: number }): BurstyRateLimiter {
  const points = Math.ceil(perSecond);
  return new BurstyRateLimiter(
    new RateLimiterMemory({ points, duration: points / perSecond }),
    new RateLimiterMemory({ points: burst - points, duration: burst / perSecond }),
  );
}

/** The longest wait is given because the library's own figure follows the clock when that steps back. */
async function refusalOf(
  consuming: Promise<unknown> | undefined,
  what: string,
  longestWaitSeconds: number,
): Promise<Refusal | undefined> {
  try {
    await consuming;
    return undefined;
  } catch (limited) {
    const seconds = Math.ceil((limited as RateLimiterRes).msBeforeNext / 1000);
    return { code: 'rate-limited', count: Math.min(seconds, longestWaitSeconds), detail: `too many ${what}` };
  }
}
