// How Duet grows. Usage: npm run bench:growth -- [NAME…] [--small]
import { parseArgs } from 'node:util';
import { bigRequests } from './growth/big-requests.js';
import { computers } from './growth/computers.js';
import { connected } from './growth/connected.js';
import { history } from './growth/history.js';
import { postgres } from './growth/postgres.js';
import { soak } from './growth/soak.js';
import { stored } from './growth/stored.js';
import { machine } from './harness/statistics.js';

const BENCHMARKS = { connected, stored, history, computers, postgres, soak, 'big-requests': bigRequests };

const { values, positionals } = parseArgs({ options: { small: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n${name}\nBefore: ${machine()}`);
  // A twentieth of the size shows that a benchmark works, and little else.
  await run(values.small ? 1 / 20 : 1);
  console.log(`\nAfter: ${machine()}`);
}
