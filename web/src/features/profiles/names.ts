// The names under which a player without one appears.
import type { Child } from "../../storage/children";
import { nickname } from "../../storage/device";
import type { Translate } from "../../ui/i18n";

export const getPlayerName = (t: Translate) => nickname.value || t("default-name");

export const getChildName = ({ name }: Child, t: Translate) => name || t("default-name");
