import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { copyKnowledge, describeKnowledge, includeLicences, precompress } from './scripts/build-plugins.js';
import { readPacks } from './src/apps/files/packs.js';
import { packInfo } from './src/core/words/pack.js';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** `--mode static` builds the offline modes alone, for any file host. */
export default defineConfig(({ mode }) => {
  const isStatic = mode === 'static';
  const outDir = path(isStatic ? 'dist-static' : 'dist/web');
  return {
    root: path('src/apps/web'),
    base: './',
    define: {
      STATIC_SITE: isStatic,
      KNOWLEDGE_FILES: JSON.stringify(describeKnowledge()),
      BUNDLED_PACKS: JSON.stringify(readPacks().map(packInfo)),
    },
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    worker: { format: 'es' },
    build: {
      outDir,
      emptyOutDir: true,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 700,
      // One file for all that a game needs: on a slow line each further request costs a round trip.
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] } } },
    },
    server: {
      proxy: Object.fromEntries(
        ['^/api/', '^/knowledge/'].map((route) => [route, { target: 'http://127.0.0.1:3838', ws: true }]),
      ),
    },
    plugins: [
      VitePWA({
        strategies: 'injectManifest',
        srcDir: 'local/service-worker',
        filename: 'sw.ts',
        injectRegister: false,
        injectManifest: {
          rollupFormat: 'iife',
          globPatterns: ['index.html', '*.svg', 'assets/*.{js,css,woff2,txt,json}'],
        },
        manifest: {
          name: 'Duet',
          short_name: 'Duet',
          description: 'A word game for two spies.',
          display: 'standalone',
          background_color: '#eee3cb',
          theme_color: '#eee3cb',
          icons: [192, 512].map((size) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose: 'any maskable',
          })),
        },
      }),
      includeLicences(),
      isStatic ? copyKnowledge() : precompress(outDir),
    ],
  };
});
