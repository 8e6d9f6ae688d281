import type { Random } from '../core/engine/index.js';
import { COOKIE_PREFIX } from '../core/table/seats/visitors.js';
import type { Services } from './services.js';

/** 32 letters and digits, without those that are mistaken for one another. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const PAIRING_LENGTH = 8;

/** Who is asking. A program sends a token; a browser has one secret in a cookie, for all its tables. */
export interface Caller {
  readonly token?: string;
  readonly browser?: string;
  /** The kind of device, such as "Safari, iPhone". */
  readonly label: string;
  /** Is told the secret that a browser is to keep, when it gains a seat. */
  keep?(browser: string): void;
}

export function secureRandom(): Random {
  const pool = new Uint32Array(512);
  let left = 0;
  return () => {
    if (left === 0) left = crypto.getRandomValues(pool).length;
    return pool[--left] as number;
  };
}

function letters(count: number, random: Random): string {
  return Array.from({ length: count }, () => ALPHABET[random() % ALPHABET.length]).join('');
}

export function newId(random: Random): string {
  return letters(12, random);
}

/** 140 random bits. */
export function newSecret(random: Random): string {
  return letters(28, random);
}

export function newPairingCode(random: Random): string {
  return letters(PAIRING_LENGTH, random);
}

export function isId(text: string): boolean {
  return /^[0-9a-z]{12}$/.test(text);
}

/** Dice that fall the same way whenever they are thrown for the same `secret`, and that nobody without it can foresee. */
export function diceFrom({ hash }: Services, secret: string): Random {
  let thrown = 0;
  // Each throw is one character of base64url: six bits, of which `letters` takes five.
  return () => BASE64URL.indexOf(hash(`${thrown++} ${secret}`).charAt(0));
}

export function cookieHashOf({ hash }: Services, browser: string, table: string): string {
  return hash(hash(`token ${table} ${browser}`));
}

/** What the caller is known by at a table. With neither token nor cookie it is a value that matches nothing. */
export function credentialOf(services: Services, { token, browser }: Caller, table: string): string {
  if (token) return services.hash(token);
  return browser ? COOKIE_PREFIX + cookieHashOf(services, browser, table) : 'nobody';
}

/** A ticket as it is hashed, from a bare ticket, a link that ends in one, or a pairing code however it was typed. */
export function readTicket(text: string): { ticket: string; table?: string } {
  const [ticket, table] = /([0-9a-z]{12})\.[0-9a-z]{28}/.exec(text) ?? [];
  if (ticket) return { ticket, table };
  return { ticket: text.toLowerCase().replace(/[\s-]/g, '').replace(/o/g, '0').replace(/[il]/g, '1') };
}
