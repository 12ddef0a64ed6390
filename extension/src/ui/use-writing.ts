import { useEffect, useState } from "preact/hooks";
import { ADVICE_PORT, type FromViewer, type Writing } from "../ports";

/** The advice for the editor of a tab, kept current. */
export function useWriting(tabId?: number): Writing | null {
  const [writing, setWriting] = useState<Writing | null>(null);
  const [restarts, setRestarts] = useState(0);
  useEffect(() => {
    setWriting(null);
    if (tabId === undefined) return;
    const port = chrome.runtime.connect({ name: ADVICE_PORT });
    port.onMessage.addListener(setWriting);
    // Chrome stops an idle worker, and connecting starts it again.
    port.onDisconnect.addListener(() => setRestarts(restarts + 1));
    port.postMessage({ tabId } satisfies FromViewer);
    return () => port.disconnect();
  }, [tabId, restarts]);
  return writing;
}
