// Charts with a data table. This imports Observable Plot, so use it only in lazily loaded code.
import "./chart.css";
import { type PlotOptions, plot } from "@observablehq/plot";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTranslate } from "./i18n";

export interface TableData {
  columns: readonly string[];
  /** Each row's first cell is its heading. */
  rows: readonly (readonly (string | number)[])[];
}

interface Props extends TableData {
  title: string;
  note?: string;
  legend?: readonly { label: string; colour: string }[];
  /** Return Plot's options for `width` pixels. Omit Plot's titles, legends and tips. */
  getPlotOptions: (width: number) => PlotOptions;
  children?: ComponentChildren;
}

/** Plot adds a style element to each chart, which our content security policy forbids. */
function createStylelessDocument(): Document {
  const blank = document.implementation.createHTMLDocument();
  const create = blank.createElementNS.bind(blank);
  blank.createElementNS = ((namespace: string, name: string) =>
    create(namespace, name === "style" ? "metadata" : name)) as Document["createElementNS"];
  return blank;
}

/** A chart, with the same data in a table that screen readers can always reach. */
export function Chart({ title, note, legend, getPlotOptions, columns, rows, children }: Props) {
  const t = useTranslate();
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [isTableVisible, setTableVisible] = useState(false);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      // Rendering resizes the frame, which is not allowed inside a ResizeObserver callback.
      requestAnimationFrame(() => setWidth(frame.current?.clientWidth ?? 0)),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!width) return;
    frame.current?.replaceChildren(
      plot({ width, document: createStylelessDocument(), ...getPlotOptions(width) }),
    );
  });
  return (
    <section class="chart panel stack">
      <h2>{title}</h2>
      {note && <p class="soft">{note}</p>}
      <div ref={frame} class="chart-drawing" aria-hidden="true" />
      {legend && (
        <ul class="plain-list chart-legend" aria-hidden="true">
          {legend.map(({ label, colour }, index) => (
            <li key={index}>
              <i style={{ background: colour }} />
              <bdi>{label}</bdi>
            </li>
          ))}
        </ul>
      )}
      {children}
      <button
        type="button"
        class="chart-toggle"
        aria-pressed={isTableVisible}
        onClick={() => setTableVisible(!isTableVisible)}
      >
        {t("chart-numbers")}
      </button>
      <NumberTable {...{ title, columns, rows }} visuallyHidden={!isTableVisible} />
    </section>
  );
}

export function NumberTable({
  title,
  columns,
  rows,
  visuallyHidden,
}: TableData & { title: string; visuallyHidden?: boolean }) {
  return (
    // The keyboard must be able to scroll a wide table.
    <div
      class={visuallyHidden ? "unseen" : "number-table"}
      tabIndex={visuallyHidden ? undefined : 0}
    >
      <table>
        <caption class="unseen">{title}</caption>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
