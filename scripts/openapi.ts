// Writes docs/openapi.json from the host's calls and their schemas.
import { writeFileSync } from 'node:fs';
import { describeApi } from './describe-api.js';

writeFileSync(new URL('../docs/openapi.json', import.meta.url), `${JSON.stringify(describeApi(), null, 2)}\n`);
