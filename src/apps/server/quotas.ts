import type { EventEmitter } from 'node:events';
import { isIPv6 } from 'node:net';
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

export const MAX_SOCKETS = { perAddress: 1000, perDevice: 20, perSpectatorLink: 500 } as const;

/** At one time. A table file is held in memory for as long as it takes to arrive or to be read. */
export const MAX_TRANSFERS = { perAddress: 4, inAll: 8 } as const;

export type QuotaName = keyof typeof QUOTAS;

const HELD_RETRY_SECONDS = 30;

interface Bucket {
  tokens: number;
  at: number;
}

/** One household has a whole IPv6 /64, so that is what counts as its address. */
export function networkOf(address: string): string {
  if (address.includes('.') || !isIPv6(address)) return address.replace(/^::ffff:/i, '');
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups.slice(0, 4).join(':');
}

/** Token buckets and counts of what is open, shared by HTTP and sockets so that neither is a way round the other. */
export class Quotas {
  private readonly buckets = new Map<string, Bucket & { fullAt: number }>();
  private readonly held = new Map<string, number>();

  constructor(
    private readonly enforced: boolean,
    private readonly now: () => number,
  ) {}

  spend(name: QuotaName, key: string): Refusal | undefined {
    if (!this.enforced) return undefined;
    const { burst, perSecond } = QUOTAS[name];
    const at = this.now();
    const last = this.buckets.get(`${name} ${key}`) ?? { tokens: burst, at };
    const tokens = Math.min(burst, last.tokens + (Math.max(0, at - last.at) / 1000) * perSecond);
    if (tokens < 1)
      return { code: 'rate-limited', count: Math.ceil((1 - tokens) / perSecond), detail: `too many ${name}` };
    this.buckets.set(`${name} ${key}`, {
      tokens: tokens - 1,
      at,
      fullAt: at + ((burst - tokens + 1) / perSecond) * 1000,
    });
    return undefined;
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

  /** A full bucket is the same as none. */
  forgetFull(): void {
    const now = this.now();
    for (const [key, { fullAt }] of this.buckets) if (fullAt <= now) this.buckets.delete(key);
  }
}
