import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The default leaves one core idle, which on a machine with two doubles the time.
    maxWorkers: Math.min(4, Math.max(2, availableParallelism() - 1)),
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    // Generous, because browsers and servers share few cores in CI. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});
