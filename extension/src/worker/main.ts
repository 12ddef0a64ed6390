// The service worker. Chrome wakes it only for listeners that are added before any await.
import { serve, tell, tellPages } from "../messages";
import { isArxiv } from "../paper-page";
import { watchSites } from "../sites";
import { link, waiting } from "../state";
import { capture, resume } from "./clicks";
import { call, connect, onAdvice, pair } from "./daemon";
import { syncWritingScripts } from "./writing-scripts";
import * as writing from "./writing";
import { lookup } from "./lookup";

void chrome.storage.local.setAccessLevel({ accessLevel: "TRUSTED_CONTEXTS" });

serve(
  {
    addFromTab: async (page, { tab }) =>
      // Any other paper would be fetched with the user's logins, which only the toolbar button may ask for.
      isArxiv(page.url) ? (await capture({ page, tabId: tab?.id })).state : "failed",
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
    relay: ({ method, params }) => call(method, params),
    question: ({ id, params }) =>
      call("ask", params, ({ sentence = "" }) => tellPages("sentence", { id, sentence })),
    insert: ({ tabId, passage, quoted }) => writing.insert(tabId, passage, quoted),
    dismiss: ({ id, undo }) => writing.dismiss(id, undo),
    returnToEditor: writing.returnToEditor,
  },
);

for (const event of [chrome.runtime.onStartup, chrome.runtime.onInstalled]) {
  event.addListener(() => void Promise.all([resume(), syncWritingScripts()]));
}
chrome.alarms.onAlarm.addListener(() => void resume());
link.watch((now) => {
  if (now?.state === "connected") void Promise.all([resume(), writing.reconsider()]);
});

chrome.runtime.onConnect.addListener(writing.accept);
onAdvice(writing.receive);
watchSites(() => void Promise.all([syncWritingScripts(), writing.reconsider()]));

chrome.commands.onCommand.addListener((command, tab) => {
  if (tab?.id === undefined) return;
  if (command === "panel") void chrome.sidePanel.open({ windowId: tab.windowId });
  if (command === "hints") tell(tab.id, "focusHints", null);
});
