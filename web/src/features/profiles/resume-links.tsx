import { getCurrentChild, isVisibleTo } from "../../storage/children";
import { type StoredTable, storedTables } from "../../storage/device";
import { useTranslate } from "../../ui/i18n";
import { Link } from "../../ui/router";

interface Props {
  maxCount: number;
  filter?: (table: StoredTable) => boolean;
}

/** Links to the current child's unfinished games. */
export function ResumeLinks({ maxCount, filter = () => true }: Props) {
  const t = useTranslate();
  const child = getCurrentChild();
  const unfinishedTables = storedTables.value
    .filter((table) => table.game && !table.over && filter(table))
    .filter(({ owners = {} }) => isVisibleTo(child, Object.values(owners)))
    .slice(0, maxCount);
  return unfinishedTables.length === 0 ? null : (
    <div class="row">
      {unfinishedTables.map(({ code, game, page = "t" }) => (
        <Link key={code} to={`${page}/${code}`} class="button go" icon="play">
          {t("home-resume", { game: t(`${game}-name`), code })}
        </Link>
      ))}
    </div>
  );
}
