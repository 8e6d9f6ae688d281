import { lazy } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';

const HowToPlay = lazy(() => import('./how-to-play.js'));

/** The rules over whatever is on the screen, so that reading them never means leaving a game. */
export function openHelp(): void {
  openSheet(
    () => t('menu.help'),
    () => <HowToPlay />,
  );
}
