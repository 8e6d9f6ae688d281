import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';
import { DATA, knowledgeFiles, partnerLanguages } from '../src/apps/files/knowledge-files.js';

/** For each language, the files that the page downloads for the computer partner, and what it checks them against. */
export function describeKnowledge(): Record<string, { path: string; hash: string; size: number }[]> {
  const describe = (path: string) => {
    const bytes = readFileSync(join(DATA, path));
    return { path, hash: createHash('sha256').update(bytes).digest('hex').slice(0, 12), size: bytes.length };
  };
  return Object.fromEntries(partnerLanguages().map((language) => [language, knowledgeFiles(language).map(describe)]));
}

/** A server hands out the partner's data from its own copy. A static site has to carry one. */
export function copyKnowledge(): Plugin {
  return {
    name: 'copy-knowledge',
    writeBundle({ dir = '' }): void {
      for (const { path, hash } of Object.values(describeKnowledge()).flat()) {
        cpSync(join(DATA, path), join(dir, 'knowledge', hash, path));
      }
      cpSync(join(DATA, 'partner/LICENSES.md'), join(dir, 'knowledge/LICENSES.md'));
    },
  };
}

/** Whoever is sent the fonts, the map and the libraries can get their notices from the same place. */
export function includeLicences(): Plugin {
  return {
    name: 'include-licences',
    generateBundle(): void {
      const source = readFileSync(new URL('../LICENSES.md', import.meta.url));
      this.emitFile({ type: 'asset', fileName: 'LICENSES.md', source });
    },
  };
}

/** Browsers ask for Brotli only over HTTPS, so a home network needs gzip too. */
export function precompress(outDir: string): Plugin {
  async function compress(file: string): Promise<void> {
    const bytes = await readFile(file);
    await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
    await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes));
  }
  return {
    name: 'precompress',
    apply: 'build',
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler(): Promise<void> {
        const files = readdirSync(outDir, { recursive: true, encoding: 'utf8' }).filter((file) =>
          /\.(js|css|html|txt|json)$/.test(file),
        );
        await Promise.all(files.map((file) => compress(join(outDir, file))));
      },
    },
  };
}
