import { t } from "../i18n";
import type { Syntax } from "../protocol/methods";

const SYNTAX_SAMPLES: Record<Syntax, string> = {
  latex: "\\cite{key}",
  markdown: "[@key]",
  typst: "@key",
  wikilink: "[[key]]",
  plain: t("authorYear"),
};

interface Props {
  syntax: Syntax;
  label: string;
  onChoose: (syntax: Syntax) => void;
}

export function SyntaxSelect({ syntax, label, onChoose }: Props) {
  return (
    <select
      class="syntax"
      aria-label={label}
      title={label}
      value={syntax}
      onChange={({ currentTarget }) => onChoose(currentTarget.value as Syntax)}
    >
      {Object.entries(SYNTAX_SAMPLES).map(([value, sample]) => (
        <option key={value} value={value}>
          {sample}
        </option>
      ))}
    </select>
  );
}
