// Synchronizes the class's currency symbol with the one chosen on the teacher's device.
import { useEffect } from "preact/hooks";
import type { ClassConnection } from "../../api/class-connection";
import { preferredSymbol, useRoomSymbol } from "../../ui/money";

export function useClassCurrency(connection: ClassConnection | undefined): void {
  const deviceCurrency = preferredSymbol.value;
  const board = connection?.snapshot.value.board;
  const classCurrency = board?.settings.money;
  useRoomSymbol(deviceCurrency ?? classCurrency);
  // Depending on `classCurrency` would make two teacher devices overwrite each other forever.
  useEffect(() => {
    if (deviceCurrency !== null && board && deviceCurrency !== classCurrency)
      connection?.requestNow({ type: "set", money: deviceCurrency });
  }, [deviceCurrency, board?.lesson.id]);
}
