import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { callDaemon } from "../messages";
import type { Box, Passage } from "../protocol/methods";
import { Alert } from "../ui/alert";
import { Highlight, pngUrl } from "../ui/crop";
import { useLoaded } from "../ui/hooks";

// Widths in points.
const WIDEST_CELL = 60;
const COLUMN = 250;
const TEXT_AREA = 440;

/** The page with the passage highlighted: near enough to read, or whole after a click. */
export function PageView({ passage: { paper_id: paper, page, box } }: { passage: Passage }) {
  const [whole, setWhole] = useState(false);
  const viewport = useRef<HTMLDivElement>(null);
  const { value: image, problem } = useLoaded(
    () => callDaemon("paper.image", { paper, page, max_pixels: 2000 }),
    [paper, page],
  );
  useLayoutEffect(() => {
    const view = viewport.current;
    if (!view || !image) return;
    const scale = view.scrollWidth / image.width;
    view.scrollTo(
      (scale * (box[0] + box[2]) - view.clientWidth) / 2,
      (scale * (box[1] + box[3]) - view.clientHeight) / 2,
    );
  }, [image, whole]);

  if (problem) return <Alert message={problem.message} />;
  const zoom = image && !whole ? Math.max(1, image.width / widthToShow(box)) : 1;
  return (
    <div class={whole ? "page-view whole" : "page-view"} ref={viewport}>
      {image && (
        <button
          type="button"
          class="sheet"
          style={{ width: `${zoom * 100}%`, "--ratio": image.width / image.height }}
          aria-pressed={whole}
          title={t("wholePage")}
          onClick={() => setWhole(!whole)}
        >
          <img src={pngUrl(image.png)} alt={t("page", page)} />
          <Highlight box={box} frame={[0, 0, image.width, image.height]} />
        </button>
      )}
    </div>
  );
}

/** A sentence needs its column, and a table's cell the label of its row. */
function widthToShow([left, , right]: Box): number {
  return right - left < WIDEST_CELL ? TEXT_AREA : Math.max(COLUMN, right - left + 24);
}
