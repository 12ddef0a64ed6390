// The sites where the user has turned hints on. One is active only while the browser also grants access to it.
import type { Syntax } from "./protocol/methods";
import { Stored } from "./state";

export interface Site {
  origin: string;
  /** The user's choice; without one it is guessed from the editor. */
  syntax?: Syntax;
}

const sites = new Stored<Site[]>("local", "sites", []);

export const sitePattern = (origin: string) => `${origin}/*`;

export function siteOf(url = ""): string | undefined {
  return /^https?:/.test(url) ? new URL(url).origin : undefined;
}

/** Call it straight from a click: the browser asks the user only then. */
export async function turnOn(origin: string): Promise<void> {
  // The browser's question can close the popup that asked it, so the wish is stored without waiting for the answer.
  const [granted] = await Promise.all([
    chrome.permissions.request({ origins: [sitePattern(origin)] }),
    sites.update((all) => [...all.filter((site) => site.origin !== origin), { origin }]),
  ]);
  if (!granted) await turnOff(origin);
}

export async function turnOff(origin: string): Promise<void> {
  await sites.update((all) => all.filter((site) => site.origin !== origin));
  // Access to arXiv is part of the manifest and cannot be given back.
  await chrome.permissions.remove({ origins: [sitePattern(origin)] }).catch(() => false);
}

export function chooseSyntax(origin: string, syntax: Syntax): Promise<void> {
  return sites.update((all) => all.map((site) => (site.origin === origin ? { ...site, syntax } : site)));
}

export async function activeSites(): Promise<Site[]> {
  const all = await sites.get();
  const granted = await Promise.all(
    all.map(({ origin }) => chrome.permissions.contains({ origins: [sitePattern(origin)] })),
  );
  return all.filter((_, i) => granted[i]);
}

/** Calls the listener whenever `activeSites` may have changed, until the returned function is called. */
export function watchSites(listener: () => void): () => void {
  const events = [chrome.permissions.onAdded, chrome.permissions.onRemoved];
  for (const event of events) event.addListener(listener);
  const unwatch = sites.watch(listener);
  return () => {
    for (const event of events) event.removeListener(listener);
    unwatch();
  };
}
