// Colours and SVG path builders for illustrations. The stroke is inherited from CSS.

import type { SVGAttributes } from "preact";

/**
 * A filled path or, if `width` is set, an outlined stroke of that width. Any other path is given by
 * its attributes.
 */
export type Shape =
  | readonly [colour: string, path: string, width?: number]
  | (SVGAttributes<SVGPathElement> & { d: string });

export const LINE = "none";
export const INK = "#33290f";
export const WHITE = "#fff";
export const RED = "#ec5248";
export const PINK = "#ff9dbb";
export const ORANGE = "#ff9838";
export const YELLOW = "#ffd93b";
export const GREEN = "#56b85c";
export const BLUE = "#3f96e8";
export const GLASS = "#bfe6ff";
export const PURPLE = "#9c6ade";
export const BROWN = "#b97a3e";
export const TAN = "#f5cf94";
export const GREY = "#c5ccd6";
export const DARK = "#55596a";

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const box = (x: number, y: number, w: number, h: number, r = 2) =>
  `M${x + r} ${y}H${x + w - r}q${r} 0 ${r} ${r}V${y + h - r}q0 ${r} ${-r} ${r}` +
  `H${x + r}q${-r} 0 ${-r} ${-r}V${y + r}q0 ${-r} ${r} ${-r}z`;

/** A stroke without an outline. If `colour` is undefined, it is inherited. */
export const stroke = (d: string, width: number, colour?: string): Shape => ({
  d,
  fill: "none",
  stroke: colour,
  "stroke-width": width,
});

function renderShape(shape: Shape) {
  if ("d" in shape) return <path key={shape.d} {...shape} />;
  const [colour, path, width] = shape;
  if (!width) return <path key={path} d={path} fill={colour} />;
  return (
    <g key={path} fill="none">
      <path d={path} stroke-width={width + 4} />
      <path d={path} stroke={colour} stroke-width={width} />
    </g>
  );
}

export const Shapes = ({ shapes }: { shapes: readonly Shape[] }) => shapes.map(renderShape);

/** Renders `shapes` on a square grid of `size` units. */
export const Drawing = (props: { class: string; size: number; shapes: readonly Shape[] }) => (
  <svg class={props.class} viewBox={`0 0 ${props.size} ${props.size}`} aria-hidden="true">
    <Shapes shapes={props.shapes} />
  </svg>
);
