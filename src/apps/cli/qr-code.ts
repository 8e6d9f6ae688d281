import { renderANSI } from 'uqr';

/** A link on a line of its own, for copying, above its QR code. */
export function withQrCode(link: string): string {
  return `${link}\n${renderANSI(link, { border: 2 })}`;
}
