// Opens the stand-in for Obsidian in Chromium, on a real vault, with the plugin that pith installed there.
import { spawn, type ChildProcess } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { PATIENCE_MS } from "../../../extension/test/support/eventually";
import type { Pith } from "../../../extension/test/support/pith";
import type { Machine } from "./obsidian";

export async function openWindow(browser: Browser, pith: Pith): Promise<Page> {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(pathToFileURL(join(import.meta.dirname, "window.html")).href);
  await lendMachine(page, pith);
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "obsidian.ts")],
    bundle: true,
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0]?.text });
  await page.evaluate(() => app.load(".obsidian/plugins/pith"));
  return page;
}

async function lendMachine(page: Page, pith: Pith): Promise<void> {
  const children = new Map<number, ChildProcess>();
  const emit = (id: number, event: string, bytes: number[] = []) =>
    void page
      .evaluate(({ id, event, bytes }) => app.processes.get(id)?.trigger(event, Uint8Array.from(bytes)), {
        id,
        event,
        bytes,
      })
      .catch(() => undefined); // The window has closed.
  const lent = {
    read: (path: string) => readFile(join(pith.vault, path), "utf8"),
    spawn(...[id, program, args, env]: Parameters<Machine["spawn"]>) {
      // Obsidian knows nothing of PITH_HOME: the plugin has to bring it.
      const child = spawn(program, args, { env: { ...pith.env, PITH_HOME: "", ...env } });
      children.set(id, child);
      child.stdout.on("data", (chunk: Buffer) => emit(id, "data", [...chunk]));
      child.stdin.on("error", () => undefined);
      child.on("error", () => emit(id, "error")).on("close", () => emit(id, "close"));
    },
    feed(...[id, bytes]: Parameters<Machine["feed"]>) {
      const stdin = children.get(id)?.stdin;
      if (bytes) stdin?.write(Uint8Array.from(bytes));
      else stdin?.end();
    },
  };
  for (const [name, lend] of Object.entries(lent)) await page.exposeFunction(`lent_${name}`, lend);
  const members = Object.keys(lent).map((name) => `${name}: lent_${name}`);
  await page.evaluate(`globalThis.machine = { fullPath: ${JSON.stringify(pith.vault)}, ${members.join()} }`);
  page.on("close", () => children.forEach((child) => child.stdin?.end()));
}
