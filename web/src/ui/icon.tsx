// The icon set.
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  help: "M12 2a10 10 0 100 20 10 10 0 000-20M9 9.5c0-4 6-4 6 0 0 2-3 2-3 4.5M12 17.5v.1",
  bot: "M6 8h12q2 0 2 2v7q0 2-2 2H6q-2 0-2-2v-7q0-2 2-2M12 8V4M9 12.5v2M15 12.5v2",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-7 14-7 14 0M17 5c3 1 3 5 0 6M19 15q3 1.5 3 5",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  again: "M20 12a8 8 0 11-3-6.2M20 3v5h-5",
  link: "M10 14l4-4M8 11l-3 3c-3 4 1 8 5 5l3-3M16 13l3-3c3-4-1-8-5-5l-3 3",
  phone: "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2M11 18h2",
  screen: "M3 4h18v12H3zM8 21h8M12 16v5",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  upload: "M12 15V3M7 8l5-5 5 5M4 20h16",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  power: "M12 3v9M7 6a8 8 0 1010 0",
  offline: "M3 9q9-8 18 0M7 13q5-4 10 0M12 18v.1M4 3l16 18",
} as const;

export type IconName = keyof typeof PATHS;

/** Hidden from screen readers, so the caller must provide a text equivalent. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
