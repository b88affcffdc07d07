// The selectors for the next game's table size or team count, and for its options.
import { Choice } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { GameOptions } from "../../table/option-fields";
import { resizeOptions } from "../../table/options";
import { useTeacher } from "../teacher-context";
import { LESSON_MODES } from "./modes";

export function TableSizeChoice() {
  const { info, board, sendCommand } = useTeacher();
  const { table_size, options } = board.settings;
  return (
    <Choice
      label={useTranslate()(LESSON_MODES[board.lesson.way].sizeLabelId)}
      value={table_size}
      values={info.players}
      onChange={(size) =>
        sendCommand({ type: "set", table_size: size, options: resizeOptions(info, options, size) })
      }
    />
  );
}

export function NextGameOptions() {
  const { info, board, sendCommand } = useTeacher();
  return (
    <GameOptions
      info={info}
      players={board.settings.table_size}
      options={board.settings.options}
      onChange={(options) => sendCommand({ type: "set", options })}
    />
  );
}
