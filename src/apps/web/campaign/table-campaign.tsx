import type { JSX } from 'preact';
import { Answer } from '../kit/loading.js';
import { startGame } from '../setup/start-game.js';
import type { ScreenProps } from '../table/table.js';
import CampaignScreen from './campaign.js';

export default function TableCampaign({ session, view }: ScreenProps): JSX.Element {
  return (
    <Answer ask={() => session.api.details()} watch={[view.revision]}>
      {({ progress }) => (
        <CampaignScreen
          campaign={progress.campaign}
          back={session.at()}
          onPlay={({ name }) => startGame(session, { mode: { kind: 'mission', city: name } })}
          onMark={({ name }, won) => session.act({ type: 'mark-city', city: name, won })}
        />
      )}
    </Answer>
  );
}
