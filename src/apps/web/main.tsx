import './kit/styles/fonts.css';
import './kit/styles/tokens.css';
import './kit/styles/base.css';
import './kit/styles/controls.css';
import './kit/styles/sheet.css';
import { render } from 'preact';
import { languageReady } from './platform/language.js';
import { applyTheme } from './platform/preferences.js';
import { App } from './screens/app.js';

applyTheme();
// Waiting spares a reader of another language a flash of English.
await languageReady;
document.getElementById('splash')?.remove();
render(<App />, document.getElementById('app') as HTMLElement);
