import { expect, it } from 'vitest';
import { decode } from './decode.js';
import { readWordList } from './index.js';

/** Node has decoders only, so this finds each character's bytes by trying them all. */
function encode(text, encoding) {
  const codes = new Map();
  const isWide = /jis|euc|gbk/.test(encoding);
  for (let code = isWide ? 0xfefe : 0xff; code >= 0; code = code === 0x8100 ? 0xff : code - 1) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    codes.set(decode(Uint8Array.from(bytes), encoding), bytes);
  }
  return Uint8Array.from([...text].flatMap((character) => codes.get(character)));
}

it.each([
  ['windows-1252', 'cœur château forêt école garçon pièce voiture oiseau bateau fenêtre'],
  ['windows-1252', 'Bär Brücke Straße Löwe Schloss Katze Pferd Zeitung Stuhl Nacht'],
  ['windows-1252', 'niño árbol montaña limón caballo fuego ojo río piedra llave'],
  ['macintosh', 'Bär Brücke Straße Löwe Schloss Katze Pferd Zeitung Stuhl Nacht'],
  ['windows-1250', 'żaba łódź książka gęś świeca koń szkoła rzeka wąż czapka'],
  ['windows-1254', 'ağaç kuş ışık güneş balık köpek yıldız çiçek kapı dağ'],
  ['windows-1251', 'замок ключ лук коса ручка рысь корона мост'],
  ['koi8-r', 'замок ключ лук коса ручка рысь корона мост'],
  ['windows-1253', 'θάλασσα ήλιος σπίτι νερό δέντρο γάτα'],
  ['windows-1255', 'שלום בית ילד מים שמש ירח כלב חתול'],
  ['windows-1256', 'بيت شمس قمر مدرسة كتاب بحر سيارة'],
  ['shift_jis', 'りんご 電車 ゲーム 太陽 ねこ 山'],
  ['gbk', '苹果 月亮 老虎 钢琴 医生 足球'],
  ['euc-kr', '사과 달 호랑이 피아노 의사 축구'],
])('offers %s for a file in it, and then reads it right', async (encoding, text) => {
  const bytes = encode(text.replaceAll(' ', '\r\n'), encoding);
  const [{ about, options }] = (await readWordList(bytes)).questions;
  const offered = await Promise.all(options.map(({ value }) => readWordList(bytes, { [about]: value })));
  expect(offered.map(({ words }) => words.join(' '))).toContain(text);
  expect(await readWordList(bytes, { encoding })).toMatchObject({ words: text.split(' ') });
});

it('reads the letters that Windows-1252 adds to Latin-1', async () => {
  expect(decode(Uint8Array.of(0x9c, 0x80, 0x92), 'windows-1252')).toBe('œ€’');
});

it('takes valid UTF-8 for UTF-8, however much it looks like English in Latin-1', async () => {
  const words = ['nation', 'station', 'thing', 'sing', 'ring', 'café'];
  expect(await readWordList(Buffer.from(words.join('\n')))).toMatchObject({ words, questions: [] });
});

it('reads UTF-32, and UTF-16 without a mark once it is named', async () => {
  const words = ['apple', 'moon', '🐱'];
  const wide = Uint32Array.from([...`\ufeff${words.join('\n')}`], (character) => character.codePointAt(0));
  expect(await readWordList(new Uint8Array(wide.buffer))).toMatchObject({ words });
  const unmarked = Buffer.from('apple\nmoon', 'utf16le');
  expect(await readWordList(unmarked)).toEqual({ ok: false, problem: 'binary' });
  expect(await readWordList(unmarked, { encoding: 'utf-16le' })).toMatchObject({ words: ['apple', 'moon'] });
});

it('follows the chosen encoding', async () => {
  const reading = await readWordList(Buffer.from('ni\xf1o', 'latin1'), { encoding: 'windows-1250' });
  expect(reading).toMatchObject({ words: ['nińo'], questions: [{ chosen: 'windows-1250' }] });
});

it('drops only the damaged word of a UTF-8 file', async () => {
  expect(await readWordList(Buffer.from('замок\nключ\nкорона\nлук').subarray(0, -1))).toMatchObject({
    words: ['замок', 'ключ', 'корона'],
    dropped: [{ reason: 'unreadable' }],
  });
});
