import { remembered } from './remembered.js';

export const theme = remembered<'auto' | 'light' | 'dark'>('theme', 'auto');
export const sound = remembered('sound', true);
/** The name last given at any table, offered again at the next. */
export const myName = remembered('name', '');
/** What this server asks of whoever makes a table, once it has been given. */
export const doorCode = remembered('door', '');
/** Hints are shown until one game has been played to its end. */
export const hasPlayed = remembered('played', false);

export function applyTheme(): void {
  theme.subscribe((chosen) => {
    document.documentElement.dataset.theme = chosen;
  });
}
