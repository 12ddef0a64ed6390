// The real bin/pith, with a home and a vault of its own.
import { execFile, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { eventually } from "./eventually";

export const REPOSITORY = join(import.meta.dirname, "../../..");
const BINARY = join(REPOSITORY, "bin/pith");

function userCache(): string {
  if (process.platform === "darwin") return join(homedir(), "Library/Caches");
  return process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
}

export class Pith {
  readonly folder = mkdtempSync(join(tmpdir(), "pith-browser-"));
  readonly home = join(this.folder, "home");
  readonly vault = join(this.folder, "vault");
  readonly env: NodeJS.ProcessEnv;

  constructor(sites: string) {
    mkdirSync(this.vault);
    this.env = {
      ...process.env,
      HOME: this.folder,
      XDG_CONFIG_HOME: join(this.folder, "config"),
      // Models stay in the real cache, or every suite would download them.
      PITH_CACHE: process.env.PITH_CACHE ?? join(userCache(), "pith"),
      PITH_HOME: this.home,
      PITH_VAULT: this.vault,
      PITH_PORT: "0",
      PITH_ARXIV_URL: sites,
      PITH_DOI_URL: sites,
    };
  }

  async run(...args: string[]): Promise<string> {
    return (await promisify(execFile)(BINARY, args, { env: this.env })).stdout;
  }

  serve(port: number): void {
    spawn(BINARY, ["serve", "--port", String(port)], { env: this.env, stdio: "ignore" }).unref();
  }

  /** Runs `pith pair`, which starts the daemon. */
  async pair(): Promise<{ code: string; port: number }> {
    const code = /\d{4}-\d{4}/.exec(await this.run("pair"))?.[0] ?? "";
    return { code, port: (await this.daemon()).port };
  }

  async daemon(): Promise<{ port: number; pid: number }> {
    return JSON.parse(await readFile(join(this.home, "daemon.json"), "utf8")) as {
      port: number;
      pid: number;
    };
  }

  /** The text of each paper's note in the vault. */
  async notes(): Promise<string[]> {
    const names = (await readdir(this.vault, { recursive: true })).filter((name) => name.endsWith(".md"));
    const texts = await Promise.all(names.map((name) => readFile(join(this.vault, name), "utf8")));
    return texts.filter((text) => /^pith_id:/m.test(text) && !/^concept:/m.test(text));
  }

  /** Waits for the note that holds the text. */
  note(text: string): Promise<string> {
    return eventually(async () => {
      const note = (await this.notes()).find((note) => note.includes(text));
      if (!note) throw new Error(`no note holds "${text}"`);
      return note;
    });
  }

  async close(): Promise<void> {
    await this.run("stop");
    await rm(this.folder, { recursive: true, maxRetries: 5 });
  }
}
