// Bundles the page and its two workers: node bundle.mjs OUT

import { build } from "esbuild";

await build({
  entryPoints: { page: "src/main.tsx", worker: "src/engine/worker.ts", offline: "src/offline.ts" },
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  preserveSymlinks: true,
  loader: { ".woff2": "file" },
  assetNames: "fonts/[name]",
  logLevel: "warning",
});
