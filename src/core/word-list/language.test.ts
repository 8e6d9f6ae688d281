import { expect, it } from 'vitest';
import { guessLanguage } from './language.js';

it.each([
  ['en', 'wheel shadow knight thunder beach clock window castle coat spoon river'],
  ['it', 'gatto pizza specchio foglia cavallo torre ghiaccio notte città fiume'],
  ['pt', 'coração ninho abelha maçã cadeira pão ouro janela peixe viagem'],
  ['nl', 'ijs paard huis boek vuur school zwaan molen trein kaas'],
  ['uk', 'їжак місяць ліс вода'],
  ['fa', 'گربه یخ پنیر آب'],
  ['und', 'cat dog'],
  ['und', '🐱 🐶 007'],
  ['und', 'ключ лук apple moon'],
])('guesses %s for %s', (language, words) => {
  expect(guessLanguage(words.split(' '))).toBe(language);
});
