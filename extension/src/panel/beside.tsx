// What the panel shows by itself: hints beside an editor, facts beside a paper, else the library.
import { t } from "../i18n";
import { ask, callDaemon } from "../messages";
import { isArxiv, isPaper, type PaperPage } from "../paper-page";
import type { Writing } from "../ports";
import { captures, type Capture, type Subject } from "../state";
import { AdviceList } from "../ui/advice";
import { CaptureView } from "../ui/capture";
import { useLoaded, useStored } from "../ui/hooks";
import { RecentPapers } from "./library";
import { PaperFacts } from "./paper-facts";
import type { ActiveTab } from "./use-tab";

interface Props {
  tab: ActiveTab;
  revision: unknown;
  onShow: (subject: Subject) => void;
}

export function Beside({ writing, ...props }: Props & { writing: Writing | null }) {
  const { tab, revision, onShow } = props;
  if (writing && tab.id !== undefined) {
    const quiet = writing.hints.length + writing.checks.length === 0;
    return (
      <>
        {writing.sentence && <p class="draft clamp">{writing.sentence}</p>}
        <AdviceList advice={writing} tabId={tab.id} pictures={Infinity} onShow={onShow} />
        {quiet && <p class="empty">{t("noHints")}</p>}
      </>
    );
  }
  if (tab.page && isPaper(tab.page)) return <Reading key={tab.page.url} page={tab.page} {...props} />;
  return <RecentPapers revision={revision} onShow={onShow} />;
}

function Reading({ page, tab, revision, onShow }: Props & { page: PaperPage }) {
  const capture = useStored(captures).find((capture) => capture.page.url === page.url);
  const { value: paperId } = useLoaded(() => findPaperId(page, capture), [capture?.state, revision]);
  if (paperId) return <PaperFacts paperId={paperId} revision={revision} onShow={onShow} />;
  if (capture && capture.state !== "saved") return <CaptureView capture={capture} />;
  if (paperId === undefined) return null;
  return (
    <>
      <h1>{page.title}</h1>
      <p class="muted">{t("notInLibrary")}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={() => void ask("add", { page, tabId: tab.id })}>
          {t("addPaper")}
        </button>
      </div>
    </>
  );
}

async function findPaperId({ url, tags }: PaperPage, capture?: Capture): Promise<string | null> {
  const clicked = capture?.state === "saved" ? capture.paper.paper_id : undefined;
  // On arXiv the tag holds a journal's DOI, which may be another entry.
  const doi = isArxiv(url) ? undefined : tags.find(({ name }) => name === "citation_doi")?.content;
  const sources = [clicked, doi, url].filter((source) => source !== undefined);
  const { papers } = await callDaemon("paper.lookup", { sources });
  return papers.find(Boolean)?.paper_id ?? null;
}
