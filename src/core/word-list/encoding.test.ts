import { expect, it } from 'vitest';
import { decode } from './encoding.js';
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
  ['windows-1252', 'fr', 'cœur château forêt école garçon pièce voiture oiseau bateau fenêtre'],
  ['windows-1252', 'de', 'Bär Brücke Straße Löwe Schloss Katze Pferd Zeitung Stuhl Nacht'],
  ['windows-1252', 'es', 'niño árbol montaña limón caballo fuego ojo río piedra llave'],
  ['macintosh', 'de', 'Bär Brücke Straße Löwe Schloss Katze Pferd Zeitung Stuhl Nacht'],
  ['windows-1250', 'pl', 'żaba łódź książka gęś świeca koń szkoła rzeka wąż czapka'],
  ['windows-1254', 'tr', 'ağaç kuş ışık güneş balık köpek yıldız çiçek kapı dağ'],
  ['windows-1251', 'ru', 'замок ключ лук коса ручка рысь корона мост'],
  ['koi8-r', 'ru', 'замок ключ лук коса ручка рысь корона мост'],
  ['windows-1253', 'el', 'θάλασσα ήλιος σπίτι νερό δέντρο γάτα'],
  ['windows-1255', 'he', 'שלום בית ילד מים שמש ירח כלב חתול'],
  ['windows-1256', 'ar', 'بيت شمس قمر مدرسة كتاب بحر سيارة'],
  ['shift_jis', 'ja', 'りんご 電車 ゲーム 太陽 ねこ 山'],
  ['gbk', 'zh', '苹果 月亮 老虎 钢琴 医生 足球'],
  ['euc-kr', 'ko', '사과 달 호랑이 피아노 의사 축구'],
])('recognises %s in %s, and still asks', (encoding, language, text) => {
  expect(readWordList(encode(text.replaceAll(' ', '\r\n'), encoding))).toMatchObject({
    words: text.split(' '),
    language,
    questions: [{ about: 'encoding', chosen: encoding }],
  });
});

it('reads the letters that Windows-1252 adds to Latin-1', () => {
  expect(decode(Uint8Array.of(0x9c, 0x80, 0x92), 'windows-1252')).toBe('œ€’');
});

it.each(['apple\nmoon', 'замок\nключ\nлук', '電車\n太陽\n山'])('reads UTF-16 without a mark: %j', (text) => {
  const expected = { words: text.split('\n'), questions: [] };
  expect(readWordList(Buffer.from(text, 'utf16le'))).toMatchObject(expected);
  expect(readWordList(Buffer.from(text, 'utf16le').swap16())).toMatchObject(expected);
});

it('follows the chosen encoding', () => {
  const reading = readWordList(Buffer.from('ni\xf1o', 'latin1'), { encoding: 'windows-1250' });
  expect(reading).toMatchObject({ words: ['nińo'], questions: [{ chosen: 'windows-1250' }] });
});

it('drops only the damaged word of a UTF-8 file', () => {
  expect(readWordList(Buffer.from('замок\nключ\nлук').subarray(0, -1))).toMatchObject({
    words: ['замок', 'ключ'],
    dropped: [{ reason: 'unreadable' }],
  });
});
