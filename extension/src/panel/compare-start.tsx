// Where a comparison starts: a dataset that papers share, or papers to set side by side.
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { callDaemon } from "../messages";
import type { Suggestion } from "../protocol/comparing";
import type { Subject } from "../state";
import { Alert } from "../ui/alert";
import { useAttempt, useLoaded } from "../ui/hooks";
import { byline } from "../ui/paper";

const SHOWN = { datasets: 16, papers: 6, suggestions: 8 };
const MOST_PAPERS = 500;

interface Props {
  revision: unknown;
  onShow: (subject: Subject) => void;
}

export function CompareStart(props: Props) {
  return (
    <>
      <h1>{t("compare")}</h1>
      <Datasets {...props} />
      <PaperChoice {...props} />
      <Suggestions revision={props.revision} />
    </>
  );
}

function Datasets({ revision, onShow }: Props) {
  const { value } = useLoaded(() => callDaemon("compare.datasets", {}), [revision]);
  if (!value?.datasets.length) return null;
  return (
    <section class="stack">
      <h2 class="kind">{t("leaderboards")}</h2>
      <div class="row chips">
        {value.datasets.slice(0, SHOWN.datasets).map(({ name, papers }) => (
          <button key={name} type="button" onClick={() => onShow({ compare: { dataset: name } })}>
            {name} <span class="muted">{papers}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

function PaperChoice({ revision, onShow }: Props) {
  const [chosen, setChosen] = useState<string[]>([]);
  const [filter, setFilter] = useState("");
  const { value, problem } = useLoaded(() => callDaemon("paper.list", { limit: MOST_PAPERS }), [revision]);
  if (!value) return <Alert message={problem?.message} />;
  if (value.papers.length === 0) return <p class="empty">{t("emptyLibrary")}</p>;

  const wanted = filter.trim().toLowerCase();
  const found = value.papers
    .filter(({ citekey, title }) => `${citekey} ${title}`.toLowerCase().includes(wanted))
    .slice(0, SHOWN.papers);
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <section class="stack">
      <h2 class="kind">{t("sideBySide")}</h2>
      {value.papers.length > SHOWN.papers && (
        <label class="search">
          <input
            placeholder={t("findPaper")}
            aria-label={t("findPaper")}
            value={filter}
            onInput={({ currentTarget }) => setFilter(currentTarget.value)}
          />
        </label>
      )}
      {value.papers
        .filter((paper) => found.includes(paper) || chosen.includes(paper.paper_id))
        .map((paper) => (
          <label key={paper.paper_id} class="choice">
            <input
              type="checkbox"
              checked={chosen.includes(paper.paper_id)}
              onChange={() => toggle(paper.paper_id)}
            />
            <span>
              {paper.title}
              <span class="aside">{byline(paper)}</span>
            </span>
          </label>
        ))}
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={chosen.length < 2}
          onClick={() => onShow({ compare: { papers: chosen } })}
        >
          {t("compareChosen")}
        </button>
      </div>
    </section>
  );
}

function Suggestions({ revision }: { revision: unknown }) {
  const { value } = useLoaded(() => callDaemon("suggest", { limit: SHOWN.suggestions }), [revision]);
  if (!value?.suggestions.length) return null;
  return (
    <section class="stack">
      <h2 class="kind">{t("citedAndMissing")}</h2>
      {value.suggestions.map((suggestion) => (
        <Suggested key={suggestion.key + suggestion.title} suggestion={suggestion} />
      ))}
    </section>
  );
}

function Suggested({ suggestion: { title, source, cited_by } }: { suggestion: Suggestion }) {
  const [state, setState] = useState<"missing" | "adding" | "added">("missing");
  const [attempt, failure] = useAttempt();
  const add = () =>
    attempt(async () => {
      setState("adding");
      await callDaemon("paper.add", { source }).finally(() => setState("missing"));
      setState("added");
    });
  return (
    <div class="row suggested">
      <span>
        {title || source}
        <span class="aside">{t("citedByCount", cited_by.length)}</span>
      </span>
      {source && (
        <button type="button" class="button small" disabled={state !== "missing"} onClick={add}>
          {t(state === "added" ? "suggestionAdded" : "addPaper")}
        </button>
      )}
      <Alert message={failure} />
    </div>
  );
}
