import { callDaemon } from "../messages";
import type { Box, Place } from "../protocol/methods";
import { useLoaded } from "./hooks";

const CROP_MARGIN = 6;

export const pngUrl = (png: string) => `data:image/png;base64,${png}`;

/** A part of a page as it is printed, with a box in it highlighted if `mark` lies there. */
export function Crop({
  paper,
  place: { page, box },
  mark,
  alt,
}: {
  paper: string;
  place: Place;
  mark?: Place;
  alt: string;
}) {
  const frame = grow(box, CROP_MARGIN);
  const { value: image, problem } = useLoaded(
    () => callDaemon("paper.image", { paper, page, box: frame, max_pixels: 800 }),
    [paper, page, ...box],
  );
  if (problem) return null;
  const [left, top, right, bottom] = frame;
  // The room is kept from the start, so that the buttons below do not move when the image comes.
  return (
    <span class="crop">
      <span class="sheet" style={{ "--ratio": (right - left) / (bottom - top) }}>
        {image && <img src={pngUrl(image.png)} alt={alt} />}
        {image && mark?.page === page && holds(frame, mark.box) && <Highlight box={mark.box} frame={frame} />}
      </span>
    </span>
  );
}

/** Marks a box on the image of `frame`. */
export function Highlight({ box, frame: [left, top, right, bottom] }: { box: Box; frame: Box }) {
  const [x0, y0, x1, y1] = grow(box, 2);
  const across = (length: number) => `${(100 * length) / (right - left)}%`;
  const down = (length: number) => `${(100 * length) / (bottom - top)}%`;
  const style = {
    left: across(x0 - left),
    top: down(y0 - top),
    width: across(x1 - x0),
    height: down(y1 - y0),
  };
  return <span class="highlight" style={style} />;
}

function grow([x0, y0, x1, y1]: Box, margin: number): Box {
  return [Math.max(0, x0 - margin), Math.max(0, y0 - margin), x1 + margin, y1 + margin];
}

function holds([left, top, right, bottom]: Box, [x0, y0, x1, y1]: Box): boolean {
  return left <= x0 && top <= y0 && x1 <= right && y1 <= bottom;
}
