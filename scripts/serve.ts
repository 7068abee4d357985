// Serves the built web app on loopback, on PORT or else the first free port from 4173.
import { preview } from 'vite';
import { ROOT } from './paths.ts';

const server = await preview({
  root: ROOT,
  configFile: false,
  build: { outDir: 'dist/web' },
  preview: { host: '127.0.0.1', port: Number(process.env.PORT ?? 4173) },
});
console.log(`asbuilt is at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it)`);
