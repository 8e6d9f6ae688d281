// Brings the packages' notices in LICENSES.md up to date.
import { writeFileSync } from 'node:fs';
import { licencesPage } from './notices.js';

writeFileSync(new URL('../LICENSES.md', import.meta.url), licencesPage());
