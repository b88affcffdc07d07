// Renders paginated sheets of pieces.
import "./sheets.css";
import { WHOLE_PAGE } from "../../games/shared/print/contract";
import { useTranslate } from "../../ui/i18n";
import { CardBack } from "./back";
import type { Sheet } from "./layout";

export function Sheets({ sheets, title }: { sheets: readonly Sheet[]; title: string }) {
  const t = useTranslate();
  return (
    <>
      {sheets.map(({ part, size, columns, pieces, isBackSide }, index) => {
        const page = t("paper-page", { page: index + 1, pages: sheets.length });
        const partName = isBackSide ? "backs" : part;
        const className = isBackSide ? "print-behind" : size === WHOLE_PAGE ? "" : "print-cut";
        return (
          <section
            key={`${partName} ${index}`}
            class="print-sheet"
            data-part={partName}
            aria-label={page}
          >
            <div
              class={`print-grid ${className}`}
              style={{ "--columns": columns, "--width": size[0], "--height": size[1] }}
            >
              {pieces.map(({ face, back }, index) => (
                <div key={index} class="print-piece">
                  {isBackSide ? (
                    back && <CardBack size={size} {...back} />
                  ) : (
                    <div class="print-face">{face}</div>
                  )}
                </div>
              ))}
            </div>
            {!isBackSide && (
              <p class="print-foot">{[title, t(`paper-part-${part}`), page].join(" · ")}</p>
            )}
          </section>
        );
      })}
    </>
  );
}
