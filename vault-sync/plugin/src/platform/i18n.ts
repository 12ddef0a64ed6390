import { getLanguage } from "obsidian";
import type * as extension from "../../../../extension/src/i18n";
import english from "../../../../extension/static/_locales/en/messages.json";
import chinese from "../../../../extension/static/_locales/zh_CN/messages.json";

/** The extension's message, in Obsidian's language. */
export const t: typeof extension.t = (name, ...values) => {
  const { message } = (getLanguage() === "zh" ? chinese : english)[name];
  return message.replace(/\$(\d)/g, (_, number: string) => String(values[Number(number) - 1] ?? ""));
};
