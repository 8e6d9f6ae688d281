import { expect, test } from 'vitest';
import { duet } from '../support/server-process.js';

test.each(['replay', 'words check'])('duet %s names a file that it cannot read, and why', (command) => {
  for (const [file, cause] of [
    ['missing.txt', 'there is no such file'],
    ['docs', 'that is a folder, not a file'],
  ]) {
    expect(duet([...command.split(' '), file])).toEqual({ status: 1, stdout: '', stderr: `duet: ${file}: ${cause}\n` });
  }
});
