// The grid of face-up cards in the middle of the table.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useTranslate } from "../../ui/i18n";
import { Card } from "./card";
import type { CardLayout } from "./card-layout";
import { formatCard } from "./cards";
import { fitGrid, type Size } from "./grid";
import { MIDDLE_KEYS } from "./keys";
import { AnimatedCard, type Controls, SlotButton } from "./slot-button";

interface Props {
  layout: CardLayout;
  dealtCount: number;
  controls: Controls | null;
  size: Size;
  onMiss: () => void;
}

/** Tracks the [width, height] of the element to which `elementRef` is attached. */
export function useElementSize() {
  const elementRef = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>([0, 0]);
  useLayoutEffect(() => {
    const element = elementRef.current;
    if (!element) return;
    const updateSize = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(updateSize);
    observer.observe(element);
    updateSize();
    return () => observer.disconnect();
  }, []);
  return { elementRef, size };
}

export function Middle({ layout, dealtCount, controls, size, onMiss }: Props) {
  const t = useTranslate();
  const grid = useMemo(() => fitGrid(layout.middle.length, dealtCount, size), [dealtCount, size]);
  const { columnCount, aspectRatio, cellWidth } = grid;
  if (!cellWidth) return null;
  const style = { "--columns": columnCount, "--shape": aspectRatio, "--cell": `${cellWidth}px` };
  return (
    <div class="race-slots" style={style}>
      {grid.slots.map((slotIndex) => {
        const slot = layout.middle[slotIndex];
        if (!slot) return <span key={slotIndex} class="race-spot" />;
        const { instance } = slot;
        const missedCard = layout.getMissedCard(slot);
        const name = instance && formatCard(instance.card, t);
        return (
          <SlotButton
            key={slotIndex}
            controls={controls}
            className={missedCard ? "missed" : ""}
            label={!name ? t("race-empty") : controls ? t("race-take", { card: name }) : name}
            move={instance && `take ${instance.card}`}
            shortcut={MIDDLE_KEYS[slotIndex]}
            onPress={() => layout.recordPress(slot)}
            onTap={(byPointer) => {
              const card = layout.resolveTap(slot, byPointer);
              if (card) controls?.sendMove(`take ${card}`, slotIndex);
              else onMiss();
            }}
          >
            {instance && <AnimatedCard instance={instance} />}
            {missedCard && <Card card={missedCard} />}
            {missedCard && <b class="race-late">{t("race-late")}</b>}
          </SlotButton>
        );
      })}
    </div>
  );
}
