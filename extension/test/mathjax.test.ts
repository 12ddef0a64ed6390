// What pith writes as LaTeX must render in MathJax, which is what Obsidian uses.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { Pith, REPOSITORY } from "./support/pith";

interface MathJax {
  tex2mml(latex: string, options: { display: boolean }): string;
}

// Without its "noundefined" package MathJax reports a command that it does not know.
const loader = createRequire(import.meta.url)("mathjax") as { init(config: object): Promise<MathJax> };
const mathJax = await loader.init({
  loader: { load: ["input/tex-full"] },
  tex: { packages: ["base", "ams", "boldsymbol"] },
});
const renders = (latex: string): boolean => !mathJax.tex2mml(latex, { display: true }).includes("<merror");

const FOLDERS = ["daemon/extract/formula/testdata", "testdata/papers"].map((path) => join(REPOSITORY, path));
const FORMULA = /\$\$\n(.+)\n\$\$|(?<!\\)\$([^$\n]+)\$/g;

void test("faulty LaTeX is noticed", () => {
  assert.deepEqual(["x_i", "\\nosuch", "x_a_b", "\\left(x"].map(renders), [true, false, false, false]);
});

void test("every formula of the test papers renders", async (t) => {
  const pith = new Pith("");
  t.after(() => pith.close());
  const papers = FOLDERS.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const formulas: string[] = [];
  for (const paper of papers.filter((path) => path.endsWith(".pdf"))) {
    const markdown = await pith.run("extract", paper, "--format", "md");
    formulas.push(...[...markdown.matchAll(FORMULA)].map((match) => match[1] ?? match[2] ?? ""));
  }
  assert.ok(formulas.length > 100, `only ${String(formulas.length)} formulas`);
  assert.deepEqual(
    formulas.filter((latex) => !renders(latex)),
    [],
  );
});
