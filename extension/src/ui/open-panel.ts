import { panelRequest, type Subject } from "../state";

/** Opens the side panel. Call it straight from a click: the gesture is lost at the first await. */
export function openPanel(subject?: Subject): void {
  const opened = chrome.sidePanel.open({ windowId: chrome.windows.WINDOW_ID_CURRENT });
  const requested =
    subject && chrome.windows.getCurrent().then(({ id }) => panelRequest.set({ windowId: id, subject }));
  // The popup would cover the panel. In a frame, closing does nothing.
  void Promise.all([opened, requested]).then(() => window.close());
}
