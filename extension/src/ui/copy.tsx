import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "./icon";

/** A command or a key that one click copies. */
export function Copy({ text }: { text: string }) {
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  };
  return (
    <button type="button" class="copy" title={t("copy")} onClick={() => void copy()}>
      <code>{text}</code>
      <Icon name={copied ? "check" : "copy"} />
    </button>
  );
}
