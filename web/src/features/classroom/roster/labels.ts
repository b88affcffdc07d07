// Abbreviates pupils' names to fit on a projector while keeping them distinct.
import type { BoardPupil } from "../../../api/wire.generated";

const MAX_LABEL_LENGTH = 24;
/** Matches name particles such as "dos", including in all-uppercase rosters. */
const PARTICLE_PATTERN = /^\p{Ll}|^D([AO]S?|EL?)$/u;

/** Abbreviates "Maria Eduarda dos Santos Lima" to "Maria Eduarda … Lima". */
function abbreviateName(name: string): string {
  const [first, second = "", ...rest] = name.split(" ");
  // A trailing number distinguishes duplicate names, so keep the surname before it too.
  const last = rest.splice(/^\d+$/.test(rest.at(-1) ?? "") ? -2 : -1);
  if (name.length <= MAX_LABEL_LENGTH || rest.length === 0) return name;
  const isParticle = PARTICLE_PATTERN.test(second);
  return [first, ...(isParticle ? [] : [second]), "…", ...last].join(" ");
}

/** Maps each pupil's id to an abbreviated name, or to the full name if that is ambiguous. */
export function buildPupilLabels(pupils: readonly BoardPupil[]): Map<number, string> {
  const toComparisonKey = (name: string) => abbreviateName(name).replace(" …", "").toLowerCase();
  const comparisonKeys = pupils.map(({ name }) => toComparisonKey(name));
  const isUnique = (key: string) => comparisonKeys.indexOf(key) === comparisonKeys.lastIndexOf(key);
  return new Map(
    pupils.map(({ id, name }) => [
      id,
      isUnique(toComparisonKey(name)) ? abbreviateName(name) : name,
    ]),
  );
}
