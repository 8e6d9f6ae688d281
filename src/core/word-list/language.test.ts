import { expect, it } from 'vitest';
import { languageShown } from './language.js';

it.each([
  ['und', 'Yoda Leia Chewbacca Anakin Padmé Jabba Lando Ahsoka Boba Rey Kylo Obi-Wan'],
  ['und', 'niño árbol montaña limón caballo fuego ojo río piedra llave'],
  ['ru', 'рысь ключ лук'],
  ['uk', 'їжак місяць ліс вода'],
  ['und', 'вода гора море'],
  ['und', 'воўк рыба ліс'],
  ['fa', 'گربه یخ پنیر آب'],
  ['ar', 'بيت مدرسة'],
  ['ja', '電車 ねこ 山'],
  ['zh', '苹果 月亮'],
  ['el', 'γάτα'],
  ['und', '🐱 🐶 007'],
  ['und', 'рысь лук apple moon'],
])('finds %s in %s', (language, words) => {
  expect(languageShown(words.split(' '))).toBe(language);
});
