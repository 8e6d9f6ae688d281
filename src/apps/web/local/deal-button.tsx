import type { JSX } from 'preact';
import type { Setup } from '../../../core/table/index.js';
import { withComputer } from '../game/names.js';
import { Button } from '../kit/button.js';
import type { ScreenProps } from '../session/session.js';
import { startGame } from '../session/start-game.js';
import { DownloadComputer } from './download-computer.js';

interface DealProps extends ScreenProps {
  readonly label: string;
  readonly language: string;
  /** Absent while the choices make no board. */
  readonly setup: Setup | undefined;
}

/** Deals a game. A computer on this device may have to fetch the language first. */
export function DealButton({ session, view, label, language, setup }: DealProps): JSX.Element {
  const deal = (): unknown => setup && startGame(session, view, setup);
  if (setup && session.keptOn === 'local' && withComputer(view)) {
    return <DownloadComputer primary language={language} label={label} onReady={deal} />;
  }
  return (
    <Button kind="primary" disabled={!setup} onClick={deal}>
      {label}
    </Button>
  );
}
