import './kit/styles/fonts.css';
import './kit/styles/tokens.css';
import './kit/styles/base.css';
import './kit/styles/dossier.css';
import './kit/styles/fields.css';
import './kit/styles/controls.css';
import './kit/styles/sheet.css';
import './kit/styles/notices.css';
import { render } from 'preact';
import { guardDoubleTaps } from './platform/double-taps.js';
import { followKeyboard } from './platform/keyboard.js';
import { languageReady } from './platform/language.js';
import { followNotificationTaps } from './platform/notification-taps.js';
import { applyTheme } from './platform/preferences.js';
import { App } from './screens/app.js';

// Safari runs this without waiting for the style sheet, and the page cannot be measured until that has come.
const styles = document.querySelector<HTMLLinkElement>('link[rel=stylesheet]');
if (styles && !styles.sheet) await new Promise((loaded) => styles.addEventListener('load', loaded));

// The style sheet shows this sentence where it finds the browser too old, and the script then leaves it there.
if (!document.getElementById('too-old')?.offsetHeight) {
  applyTheme();
  followKeyboard();
  guardDoubleTaps();
  followNotificationTaps();
  // Waiting spares a reader of another language a flash of English.
  await languageReady;
  document.getElementById('splash')?.remove();
  render(<App />, document.getElementById('app') as HTMLElement);
}
