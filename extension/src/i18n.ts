import type english from "../static/_locales/en/messages.json";

export type MessageName = keyof typeof english;

/** The message in the browser's language, with $1, $2... filled in. */
export function t(name: MessageName, ...values: (string | number)[]): string {
  return chrome.i18n.getMessage(name, values.map(String));
}
