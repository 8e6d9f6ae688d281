import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These need no build, browser, database server or network. */
const UNIT = ['src/**/*.test.ts', 'test/table/*.test.ts', 'test/messages.test.ts', 'test/project/imports.test.ts'];
/** Nor do these, but the computer plays whole games in them, which takes too long for a quick check. */
const WHOLE_GAMES = ['src/partner/**/*.test.ts', 'test/table/computer.test.ts'];
const SLOW = /test\/(browser|engines|package)\//;

/** Vitest starts the largest files first. Ours take longest where they drive a browser, whatever their size. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((one, other) => isSlow(other) - isSlow(one));
  }
}

export default defineConfig({
  test: {
    // Many tests wait for a server or a timer, so one worker more than there are cores keeps them busy.
    maxWorkers: Math.min(4, availableParallelism() + 1),
    sequence: { sequencer: SlowFirst },
    projects: [
      { extends: true, test: { name: 'unit', include: UNIT, exclude: WHOLE_GAMES } },
      { extends: true, test: { name: 'games', include: WHOLE_GAMES } },
      { extends: true, test: { name: 'built', include: ['test/**/*.test.ts'], exclude: UNIT } },
    ],
    // Generous, because browsers and servers share few cores in CI. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});
