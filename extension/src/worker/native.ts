import type { Transport } from "../protocol/client";

const HOST = "io.pith.host";

/** Starts the native host, which starts the daemon. Without a host the transport closes at once. */
export function openNative(): Transport {
  const port = chrome.runtime.connectNative(HOST);
  return {
    send: (message) => port.postMessage(message),
    close: () => port.disconnect(),
    listen(onMessage, onClose) {
      port.onMessage.addListener(onMessage);
      port.onDisconnect.addListener(() => onClose(chrome.runtime.lastError?.message ?? ""));
    },
  };
}
