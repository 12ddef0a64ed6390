// The service worker. Chrome wakes it only for listeners that are added before any await.
import { serve } from "../messages";
import { link, waiting } from "../state";
import { capture, resume } from "./clicks";
import { connect, pair } from "./daemon";
import { lookup } from "./lookup";

void chrome.storage.local.setAccessLevel({ accessLevel: "TRUSTED_CONTEXTS" });

serve(
  {
    addFromTab: async (page, { tab }) => (await capture({ page, tabId: tab?.id })).state,
    lookup: async (urls) => ({
      entries: await lookup(urls),
      waiting: (await waiting.get()).map(({ page }) => page.url),
    }),
  },
  {
    add: (click) => void capture(click),
    connect: async () => {
      await connect();
    },
    pair: ({ code, port }) => pair(code, port),
  },
);

chrome.runtime.onStartup.addListener(() => void resume());
chrome.runtime.onInstalled.addListener(() => void resume());
chrome.alarms.onAlarm.addListener(() => void resume());
link.watch((now) => {
  if (now?.state === "connected") void resume();
});
