// Writes the plugin's files to dist/.
import { cp, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { build, type Plugin } from "esbuild";

/** The extension's components reach Chrome only through these modules, and src/platform/ stands in for them. */
const platform: Plugin = {
  name: "platform",
  setup(builder) {
    builder.onResolve({ filter: /^\.\.\/(i18n|messages)$/ }, ({ path }) => ({
      path: resolve("src/platform", `${path.slice("../".length)}.ts`),
    }));
  },
};

await rm("dist", { recursive: true, force: true });
await cp("static", "dist", { recursive: true });
await build({
  entryPoints: ["src/main.ts"],
  outdir: "dist",
  bundle: true,
  format: "cjs",
  target: "es2022",
  loader: { ".css": "text" },
  // Obsidian provides these.
  external: ["obsidian", "@codemirror/*", "node:*"],
  plugins: [platform],
});
