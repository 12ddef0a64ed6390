// Puts the scripts that read drafts on the sites that are turned on, and on no others.
import { tell } from "../messages";
import { activeSites, siteOf, sitePattern } from "../sites";

const SCRIPTS = [
  { id: "writing", js: ["writing.js"], world: "ISOLATED" },
  { id: "codemirror-bridge", js: ["codemirror-bridge.js"], world: "MAIN" },
] satisfies chrome.scripting.RegisteredContentScript[];

export async function syncWritingScripts(): Promise<void> {
  await navigator.locks.request("writing-scripts", async () => {
    const origins = (await activeSites()).map(({ origin }) => origin);
    const [registered] = await chrome.scripting.getRegisteredContentScripts();
    const matches = origins.map(sitePattern);
    const added = matches.filter((pattern) => !registered?.matches?.includes(pattern));
    if (added.length === 0 && matches.length === (registered?.matches?.length ?? 0)) return;

    await chrome.scripting.unregisterContentScripts();
    if (matches.length > 0) {
      await chrome.scripting.registerContentScripts(
        SCRIPTS.map((script) => ({ ...script, matches, allFrames: true, matchOriginAsFallback: true })),
      );
    }
    // Tabs that are already open follow at once. The URL of one that pith may no longer see is missing.
    for (const { id, url } of await chrome.tabs.query({})) {
      const origin = siteOf(url);
      if (id === undefined) continue;
      if (!origin || !origins.includes(origin)) tell(id, "stopWriting", null);
      else if (added.includes(sitePattern(origin))) inject(id);
    }
  });
}

/** Does not wait: a frozen tab runs the scripts only when it wakes, and a discarded one when it reloads. */
function inject(tabId: number): void {
  for (const { js, world } of SCRIPTS) {
    chrome.scripting
      .executeScript({ target: { tabId, allFrames: true }, files: js, world })
      .catch(() => undefined);
  }
}
