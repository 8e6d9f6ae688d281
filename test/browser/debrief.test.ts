import { expect, test } from 'vitest';
import { CLUE } from '../support/players.js';
import { choose, download, lose, shownLink, withAda } from './scenes.js';
import { useBrowser } from './stage.js';

const { stage } = useBrowser();

/** As the first release made it. */
const RELEASED_LINK =
  '#/replay/eJyFUm2PokAM_i_9jES9vX3h2wRYNIJDeDnNGT-M0lUijJsB9k6N_31b9G4_7kDSp-3Tp01nLvB2NLVqwYGiw3ZgcHs0BVjwgaYpjxqckQV_KNSAs4I0nnp-QtmFCJM8JZBOpjGZRHiC47FIM5-sSCLJfpSnfh4R-CVDV8wlV2Ri5vfUxZyNnPWKrozjOwjziDOvoZQe95qIkAsyOQ39jMAkn2c9NRPLKfuSurDrR3HPFK5M5v2UxHsVYcg48d0ZWS8Ri744EInnz2FtwQFP4FxA0Q4C2w74LJe2TX9AX38CKthQ3g76KOfYcJ7p9hKuFpiuwoaV2s5oAi8W1GXTqgPenG3VoTQFGhJSVYtGqxZJeNdh07jqHZw3VTVoQdMVBWoPVbsHpzUdhfbKFNF_sTtvXxYoq8Il3X9BGqM-frC7usDmxJ2oQ3t6R4I8ANyuk7zz-XT-S-722Gm6_7EFpW5RF0jJ1dD6sb5ad4nNl0Q_Kxcp1hh-T3m-rnmkAnkxh1Jz56bUuwp5ZZXSu07tuAw11WhV31bIl3HfeapqpvaTCX6o4-H4cTAaD8Y_s9GT8_DijJ7sx4fn33D9BIPszls';

test('the debrief tells each turn with the board following, and its clues are starred and shared', async () => {
  const { ada, sam, phone } = await withAda(await stage());
  const { words } = (await ada.look()).game;
  const [first, second, ...others] = await ada.open('agent');
  await ada.play({ ...CLUE, word: 'qqfirst', intended: [first, second] });
  await sam.play({ type: 'guess', card: first });
  await sam.play({ type: 'stop' });
  await sam.play(CLUE);
  await ada.play({ type: 'guess', card: (await sam.open('agent')).find((card) => card !== second) });
  await ada.play({ type: 'stop' });
  await ada.play({ ...CLUE, intended: [(await ada.open('agent')).find((card) => others.includes(card))] });
  await sam.play({ type: 'guess', card: second });
  await sam.play({ type: 'guess', card: (await ada.open('assassin'))[0] });

  await sam.tap('Debrief');
  const turns = sam.page.locator('.story article');
  await sam.sees('The board at the end');
  const lines = (turn: number) => turns.nth(turn).locator('.chips').allTextContents();
  expect(await lines(1)).toEqual([
    `and meant${words[first]}${words[second]}found later`,
    `Sam picked${words[first]}agent`,
  ]);
  expect((await lines(3))[1]).toContain(`${words[second]}agentfor QQFIRST`);
  await turns.nth(1).evaluate((turn) => turn.scrollIntoView());
  await sam.sees('Turn 1, as Ada saw it');
  expect(await sam.card(first).getAttribute('aria-label')).toMatch(/guess 1/);

  const suggesting = turns.filter({ hasText: 'A clue you could have given' });
  expect(await suggesting.locator('h2').allTextContents()).toEqual(['2 · Sam said']);
  await sam.tap('A clue you could have given');
  expect(await sam.page.locator('.sheet .slip').innerText()).toMatch(/^\p{L}+\s*[1-9]$/u);
  await sam.tap('Close');
  await ada.play({ type: 'star', of: (await ada.look()).game.id, clueTurn: 1, on: true });
  await turns.nth(1).getByRole('button', { name: 'Star', pressed: true }).waitFor();
  await sam.press(turns.nth(1).getByRole('button', { name: 'Star' }));
  await sam.sees('has its star already');
  await sam.tap('Cancel');
  await sam.press(turns.nth(2).getByRole('button', { name: 'Star' }));
  await turns.nth(2).getByRole('button', { name: 'Star', pressed: true }).waitFor();

  await sam.tap('Share');
  const friend = await phone();
  await friend.page.goto(await shownLink(sam));
  await friend.sees('for QQFIRST');
  await friend.page.goto(friend.page.url().slice(0, -40));
  await friend.sees('The link is damaged');
  await friend.visit(RELEASED_LINK);
  await friend.sees('STAKE was an assassin');
  expect(await friend.page.context().cookies()).toEqual([]);
  await friend.visit();
  await friend.tap('More');
  await choose(friend, 'Open a file', await download(sam, 'Save as a file'));
  await friend.sees('for QQFIRST');

  await sam.goTo('hall');
  await sam.sees('qqfirst');
  expect(await sam.page.locator('.slip bdi').allTextContents()).toEqual(['qqfirst', CLUE.word]);
});

test('the record grows while it is open, charts only enough games, and keeps my place', async () => {
  const { ada, sam } = await withAda(await stage());
  await sam.goTo('record');
  await sam.sees('Nothing on file yet');
  for (let game = 1; game <= 5; game++) {
    expect(await sam.page.locator('.chart').count()).toBe(0);
    await lose(ada, sam);
    await sam.sees(`${game}. Single game`);
    await ada.play({ type: 'new-game' });
  }
  await sam.page.locator('.chart').waitFor();
  const oldest = sam.control(/^1\. Single game/);
  await oldest.evaluate((row) => row.scrollIntoView({ block: 'center' }));
  const place = await sam.page.evaluate('scrollY');
  expect(place).toBeGreaterThan(200);
  await sam.press(oldest);
  await sam.sees('The board at the end');
  await sam.tap('Back');
  await expect.poll(() => sam.page.evaluate('scrollY')).toBe(place);
});
