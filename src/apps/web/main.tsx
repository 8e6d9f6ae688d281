import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/sheet.css';
import { render } from 'preact';
import { App } from './app.js';
import { languageReady } from './language/language.js';
import { applyTheme } from './preferences.js';

applyTheme();
// Waiting spares a reader of another language a flash of English.
await languageReady;
document.getElementById('splash')?.remove();
render(<App />, document.getElementById('app') as HTMLElement);
