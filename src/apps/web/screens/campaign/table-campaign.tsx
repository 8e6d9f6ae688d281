import type { JSX } from 'preact';
import CampaignScreen from '../../game/campaign/campaign.js';
import { Answer } from '../../kit/loading.js';
import type { ScreenProps } from '../../session/session.js';
import { startGame } from '../../session/start-game.js';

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
