// Cover art for the home page.

import type { ComponentChildren } from "preact";
import { CLUB, COLOUR_SYMBOLS, DIAMOND, HEART, LEMON, SPADE } from "./shapes";

function CoverFrame({ background, children }: { background: string; children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 240 140" aria-hidden="true" font-weight="600" text-anchor="middle">
      <path d="M0 0h240v140H0z" fill={background} />
      <path d="M0 112q120-26 240 0v28H0z" fill="#2f8a5c" />
      <g stroke="#33290f" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
        {children}
      </g>
    </svg>
  );
}

function FannedCard({ index, children }: { index: number; children: ComponentChildren }) {
  return (
    <g transform={`translate(154 205) rotate(${index * 14 - 21}) translate(0 -140)`}>
      <rect x="-23" y="-34" width="46" height="68" rx="6" fill="#fffdf6" />
      {children}
    </g>
  );
}

export const LemonCover = () => (
  <CoverFrame background="#ffc9a3">
    {[CLUB, DIAMOND, SPADE, HEART].map((suit, index) => (
      <FannedCard key={suit} index={index}>
        <g stroke="none" fill={index % 2 ? "#c62f3e" : "#27303f"}>
          <text x="-10" y="-11" font-size="24">
            7
          </text>
          <path d={suit} transform="translate(-4 12) scale(.8)" />
        </g>
      </FannedCard>
    ))}
    <path d="M6 70h12M3 82h10M7 94h9M42 104l-8 14-8-4M56 104l8 8-2 12h7" fill="none" />
    <g transform="translate(50 84) rotate(-12) scale(1.8)" stroke-width="1.2">
      <path d="M0-13q-3-10-13-8 2 9 13 8z" fill="#4caf50" />
      <path d={LEMON} fill="#ffd93b" />
      <path d="M-2-5v2M7-5v2M-3 2q6 9 11 0z" fill="#fff" />
    </g>
  </CoverFrame>
);

export const LimonadaCover = () => (
  <CoverFrame background="#b9ece4">
    {Object.values(COLOUR_SYMBOLS).map(({ shape, fill, ink }, index) => (
      <FannedCard key={fill} index={index}>
        <g transform="translate(-4 -6) scale(.9)">
          <path d={shape} fill={fill} />
          <text y="8" font-size="23" fill={ink} stroke="none">
            5
          </text>
        </g>
      </FannedCard>
    ))}
    <path d="M46 60l5-36 16-6" fill="none" stroke="#d62f3f" stroke-width="5" />
    <circle cx="21" cy="50" r="14" fill="#ffd93b" />
    <path d="M19 48h52l-6 76H25z" fill="#fff" />
    <path d="M20 62q12-6 25 0t25 0l-5 62H25z" fill="#ffe46e" />
    <path d="M37 84v4M53 84v4M36 98q9 9 18 0" fill="none" stroke-width="3" />
  </CoverFrame>
);
