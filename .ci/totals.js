// Prints the closing line of a CI run. Usage: node .ci/totals.js VITEST_REPORT [FAILED_STEP…]
import { existsSync, readFileSync } from 'node:fs';

const [report, ...failedSteps] = process.argv.slice(2);
const files = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).testResults : [];
const tests = files.flatMap((file) => file.assertionResults);
const isFailed = ({ status }) => status === 'failed';

const passed = tests.filter(({ status }) => status === 'passed').length;
const failedTests = tests.filter(isFailed).length;
const skipped = tests.length - passed - failedTests;
// A file that did not load, a build or a check fails with no failed test to show for it. Each counts as one.
const brokenFiles = files.filter((file) => isFailed(file) && !file.assertionResults.some(isFailed)).length;
const brokenSteps = failedSteps.filter((step) => step !== 'tests' || failedTests + brokenFiles === 0).length;
const failed = failedTests + brokenFiles + brokenSteps;

if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(', ')}`);
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed === 0 && passed > 0 ? 0 : 1;
