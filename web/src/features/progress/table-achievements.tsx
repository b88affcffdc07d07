// Each child's achievements in a table's game. Their panel loads only when it has content.
import { household } from "../../storage/children";
import { lazy } from "../../ui/lazy";
import { useSession } from "../table/session";

const Achievements = lazy(() => import("./achievements"), "Achievements");

export function TableAchievements() {
  const { code, table } = useSession();
  const id = `${code}-${table.game_number}`;
  return household.value.children.map((child) => {
    const credit = child.credits.find((candidate) => candidate.id === id);
    if (!credit || !(credit.best || credit.beat || credit.week || credit.practice)) return null;
    return <Achievements key={child.id} child={child} credit={credit} />;
  });
}
