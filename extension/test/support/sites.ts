// One local server that stands for arXiv, for a journal with a login, and for sites where people write.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { build } from "esbuild";
import { REPOSITORY } from "./pith";

export const SAMPLE = { id: "2401.01234", title: "Gated Routing: Sparse Layers for Long Inputs" };

/** What someone who has read the sample paper might write. */
export const SENTENCES = {
  design: "We normalise before each attention layer to stabilise training.",
  wrongNumber: "Aho and Brandt (2024) reach 27.3 BLEU on WMT14 En-De.",
};

interface Reply {
  headers: Record<string, string>;
  body: string | Buffer;
}

const page = async (name: string, headers = {}): Promise<Reply> => ({
  headers: { "Content-Type": "text/html; charset=utf-8", ...headers },
  body: await readFile(join(import.meta.dirname, "../pages", name)),
});

export const paperPath = (name: string) => join(REPOSITORY, "testdata/papers", name);

const pdf = async (name: string): Promise<Reply> => ({
  headers: { "Content-Type": "application/pdf" },
  body: await readFile(paperPath(name)),
});

const behindLogin = (name: string) => (request: IncomingMessage) =>
  request.headers.cookie?.includes("reader=yes") ? pdf(name) : page("login.html");

const script = async (name: string): Promise<Reply> => {
  const entryPoints = [join(import.meta.dirname, name)];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
  return { headers: { "Content-Type": "text/javascript" }, body: outputFiles[0]?.text ?? "" };
};

const ROUTES: [RegExp, (request: IncomingMessage) => Promise<Reply>][] = [
  [/^\/abs\/2401\.01234/, () => page("abstract.html")],
  [/^\/html\/2401\.01234/, () => page("full-text.html")],
  [/^\/list\//, () => page("listing.html")],
  [/^\/search/, () => page("search.html")],
  [/^\/pdf\/2401\.01234/, () => pdf("sample.pdf")],
  [/^\/pdf\/2401\.05555/, () => pdf("article.pdf")],
  [
    /^\/journal\/login/,
    () => page("login.html", { "Set-Cookie": "reader=yes; SameSite=Strict; HttpOnly; Path=/" }),
  ],
  [/^\/journal\/article/, () => page("journal.html")],
  [/^\/journal\/download/, behindLogin("elsevier.pdf")],
  [/^\/journal\/files\//, behindLogin("ieee.pdf")],
  [/^\/write\/latex-editor\.js/, () => script("latex-editor.ts")],
  [/^\/write\/latex/, () => page("latex-editor.html")],
  [
    /^\/write\/fields/,
    () => page("fields.html", { "Content-Security-Policy": "default-src 'self'; style-src 'unsafe-inline'" }),
  ],
];

export class Sites {
  /** The path of every request so far. */
  readonly requests: string[] = [];
  readonly #server: Server = createServer((request, response) => {
    const path = request.url ?? "";
    this.requests.push(path);
    const route = ROUTES.find(([pattern]) => pattern.test(path))?.[1];
    if (!route) response.writeHead(404, { "Content-Type": "text/html" }).end("<h1>Not found</h1>");
    else void route(request).then(({ headers, body }) => response.writeHead(200, headers).end(body));
  });

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  close(): void {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}
