// The teacher's settings menu in a lesson on devices.
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Select, Switch } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { MoneyChoice } from "../../../ui/money-choice";
import { LanguageSelect } from "../../../ui/page";
import type { DialogProps, OpenDialog } from "../../../ui/use-dialog";
import { ExerciseOptions } from "../../exercises/options";
import { PlayAids } from "../../table/option-fields";
import { Share } from "../../table/share";
import { DeleteClassButton } from "../delete-class";
import { GuideLink } from "../layout";
import { NamingChoice } from "../roster/naming-choice";
import { useTeacher } from "../teacher-context";
import { PrivateLinkButton } from "./controls";
import { supportsExercises } from "./modes";
import { NextGameOptions, TableSizeChoice } from "./next-game-fields";

const PACES = ["together", "held", "free"] as const;

export function PaceChoice() {
  const t = useTranslate();
  const { board, sendCommand } = useTeacher();
  return (
    <Select
      label={t("class-pace")}
      value={board.settings.pace}
      values={PACES}
      text={(pace) => t(`class-pace-${pace}`)}
      onChange={(pace) => sendCommand({ type: "set", pace })}
    />
  );
}

export function ClassMenu({ openDialog, onClose }: DialogProps & { openDialog: OpenDialog }) {
  const t = useTranslate();
  const { code, token, info, board, sendCommand } = useTeacher();
  const { settings } = board;
  return (
    <Dialog title={t("class-title", { code })} onClose={onClose}>
      {board.phase === "lobby" && <NextGameSettings />}
      {!info.real_time && <PaceChoice />}
      <PlayAids
        info={info}
        {...settings}
        onChange={(changes) => sendCommand({ type: "set", ...changes })}
      />
      {supportsExercises(info, board.lesson.way) && (
        <ExerciseOptions
          exerciseSettings={settings.sums}
          onChange={(exerciseSettings) => sendCommand({ type: "set", sums: exerciseSettings })}
        />
      )}
      <Switch
        label={t("class-door")}
        value={settings.door_open}
        onChange={(door_open) => sendCommand({ type: "set", door_open })}
      />
      <NamingChoice
        value={settings.naming}
        hasNoRoster={!board.has_list}
        onChange={(naming) => sendCommand({ type: "set", naming })}
      />
      <LanguageSelect />
      {info.has_pack && <MoneyChoice />}
      <Button icon="people" onClick={() => openDialog(InviteDialog)}>
        {t("class-show-code")}
      </Button>
      <PrivateLinkButton openDialog={openDialog} />
      <GuideLink />
      <DeleteClassButton {...{ code, token, openDialog }} name={board.name} />
    </Dialog>
  );
}

function InviteDialog({ onClose }: DialogProps) {
  const { code } = useTeacher();
  return (
    <Dialog title={useTranslate()("class-show-code")} onClose={onClose}>
      <Share path={`c/${code}`} code={code} />
    </Dialog>
  );
}

function NextGameSettings() {
  const t = useTranslate();
  const { info, board, sendCommand } = useTeacher();
  const { same_deal, bots } = board.settings;
  return (
    <>
      <TableSizeChoice />
      <NextGameOptions />
      <Switch
        label={t("class-same-deal")}
        value={same_deal}
        onChange={(enabled) => sendCommand({ type: "set", same_deal: enabled })}
      />
      <Select
        label={t("bot-level")}
        value={bots}
        values={info.bot_levels}
        text={(level) => t(`bot-${level}`)}
        onChange={(level) => sendCommand({ type: "set", bots: level })}
      />
    </>
  );
}
