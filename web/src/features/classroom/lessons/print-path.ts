// Builds the print page's path from the current lesson's player count, pack and options.
import type { Board } from "../../../api/wire.generated";

export function buildPrintPath(code: string, { game, pack, settings }: Board): string {
  const params = { players: settings.table_size, pack, ...settings.options, class: code };
  const query = Object.entries(params).map((pair) => pair.join("="));
  return `print/${game}?${query.join("&")}`;
}
