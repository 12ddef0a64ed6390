// Writes the unpacked extension to dist/.
import { cp, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const pages = ["card", "hints", "panel", "popup", "settings"];

const html = (page: string) => `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>pith</title>
<link rel="stylesheet" href="style.css">
<body class="${page}-page"><script src="${page}.js"></script></body>
`;

await rm("dist", { recursive: true, force: true });
await cp("static", "dist", { recursive: true });
await Promise.all([
  build({
    entryPoints: {
      worker: "src/worker/main.ts",
      arxiv: "src/content/arxiv.ts",
      writing: "src/content/writing.ts",
      "codemirror-bridge": "src/editors/codemirror-bridge.ts",
      ...Object.fromEntries(pages.map((page) => [page, `src/pages/${page}.tsx`])),
    },
    outdir: "dist",
    bundle: true,
    target: "chrome140",
    loader: { ".css": "text" },
  }),
  build({ entryPoints: ["src/styles/style.css"], outdir: "dist", bundle: true }),
  ...pages.map((page) => writeFile(`dist/${page}.html`, html(page))),
]);
