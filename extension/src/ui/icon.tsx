const PATHS = {
  close: "M4 4l8 8M12 4l-8 8",
  check: "M3 8.5l3.2 3.2L13 4.8",
  copy: "M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1",
  open: "M5 11l6-6M6 4.5h5.5V10",
  back: "M9.5 3.5L5 8l4.5 4.5",
  panel: "M2 3h12v10H2zM10 3v10",
  search: "M2.5 7a4.5 4.5 0 109 0 4.5 4.5 0 00-9 0M10.5 10.5L14 14",
  compare: "M3 13.5v-5M8 13.5v-11M13 13.5v-8",
  hide: "M3.5 8h9",
  flag: "M3.5 14V2.5h9l-2 3.2 2 3.3h-9",
  settings: "M2 5h6M12 5h2M2 11h2M8 11h6M8 5a2 2 0 104 0 2 2 0 00-4 0M4 11a2 2 0 104 0 2 2 0 00-4 0",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ name, label, onClick }: { name: IconName; label: string; onClick: () => void }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={name} />
    </button>
  );
}
