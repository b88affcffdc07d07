export const Cover = () => (
  <svg viewBox="0 0 240 140" aria-hidden="true">
    <rect width="240" height="140" fill="var(--felt)" />
    <rect x="88" y="24" width="64" height="92" rx="8" fill="var(--paper)" />
  </svg>
);
