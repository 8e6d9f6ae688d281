import { readPacks } from '../../../src/apps/files/packs.js';
import { httpTransport, Lobby } from '../../../src/client/index.js';
import { must } from '../players.js';
import type { Stage } from './stage.js';

/** The longest words of a pack, and lists in other scripts, each under a page in another language. */
export async function scripts({ server, phone, show }: Stage) {
  const longest = (pack: string) =>
    readPacks()
      .find(({ id }) => id === pack)
      .words.toSorted((one, other) => other.length - one.length)
      .slice(0, 25);
  const boards = {
    german: ['de', longest('de')],
    russian: ['ru', longest('ru')],
    hebrew: [
      'en',
      'חתול,כלב,בית ספר,אוניברסיטה,ים,שמש,ירח,תפוח אדמה,מלך,ספר,עץ,גשר,מפתח,רכבת,אופניים,פרפר,שולחן,חלון,גלידה,כדורגל,מטוס,רופא,נחש,כוכב,היפופוטם'.split(
        ',',
      ),
    ],
    japanese: [
      'fr',
      '猫,富士山,新幹線,アイスクリーム,海,太陽,月,図書館,王様,本,橋,鍵,自転車,ちょうちょ,机,窓,サッカー,飛行機,医者,蛇,星,コンピューター,桜,温泉,エレベーター'.split(
        ',',
      ),
    ],
  };
  for (const [name, [locale, words]] of Object.entries(boards)) {
    const { invite } = await must(new Lobby(httpTransport(server.origin)).create({ name: 'Ada', words }));
    const sam = await phone({ locale });
    await sam.visit(`#/join/${invite}`);
    await sam.press(sam.page.locator('[type=submit]'));
    await sam.card(24).waitFor();
    await show(sam, name);
  }
}
