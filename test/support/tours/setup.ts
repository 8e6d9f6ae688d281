import { clearFace, type Stage, seatPair } from './stage.js';

export async function setup(stage: Stage) {
  const { show } = stage;
  const [ada, sam] = await seatPair(stage);
  await ada.fromTable(/^New game/);
  await ada.sees('Easy English');
  await show(ada, 'new-game');
  await ada.tap('Add your own words');
  await ada.page
    .getByLabel('Paste or type words')
    .fill(
      'hippopotamus, Schmetterling, ice cream, <script>, 富士山, חתול, 🐙, Ice Cream, достопримечательность, object oriented programming language',
    );
  await ada.sees('A board needs');
  await show(ada, 'own-words');
  await ada.tap('Use these words');
  await ada.page.getByText('House rules').click();
  await ada.page.getByLabel('Limit the guesses').check();
  await show(ada, 'house-rules');
  await ada.tap('Deal');
  await ada.card(0).waitFor();
  await ada.sees('hippopotamus');
  await show(ada, 'long-words');

  await ada.fromTable(/^Next city/);
  await ada.sees('Open missions');
  await show(ada, 'campaign-start');
  await ada.tap(/^Prague/);
  await ada.sees('Words:');
  await show(ada, 'city');
  await ada.tap('Start the mission');
  await ada.sees('Mission: Prague');
  await clearFace(ada, sam, 'mystery');
  await clearFace(sam, ada, 'voyage');
  await ada.tap('Stamp the passport');
  await ada.sees('Prague is won');
  await show(ada, 'arrival');
  await ada.tap('On to Berlin');
  await ada.tap('We won this on the printed map');
  await ada.sees('2/26');
  await ada.goTo('campaign');
  await ada.sees('Open missions');
  await show(ada, 'campaign');
  await ada.tap(/^Paris/);
  await ada.tap('Start the mission');
  await sam.tap('Join it');
  await ada.clue('mystery');
  await sam.sees('costs two turns');
  await show(sam, 'mission');
  await ada.fromTable(/^Today’s board/);
  await ada.sees('one attempt');
  await show(ada, 'daily');
  await ada.tap('Play today’s board');
  await ada.tap('Ask to abandon');
  await sam.sees('asks to abandon');
  await show(sam, 'asked-to-abandon');
  await sam.tap('Answer');
  await sam.tap('Abandon it');

  await ada.sees('Daily board');
  await ada.clue('mystery');
  await sam.guess((await ada.open('agent'))[0]);
  await sam.guess((await ada.open('assassin'))[0]);
  await sam.tap('Our table');
  await sam.tap(/^Today’s board/);
  await sam.sees('was an assassin');
  await show(sam, 'daily-result');
}
