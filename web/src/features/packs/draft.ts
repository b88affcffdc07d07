// Reads and immutably updates a pack by field path, and looks up its validation errors.
import { useAsync } from "../../api/hooks";
import type { PackIssue } from "../../api/wire.generated";
import type { FieldPath, Unit } from "../../games/shared/packs/contract";
import { checkPack, type PackData } from "../../storage/custom-packs";
import type { Translate } from "../../ui/i18n";

const DEBOUNCE_MS = 250;

type Container = Record<string | number, unknown>;

export const getValueAt = (root: unknown, path: FieldPath): unknown =>
  path.reduce<unknown>((node, key) => (node as Container | undefined)?.[key], root);

export function getListAt(root: unknown, path: FieldPath): unknown[] {
  const value = getValueAt(root, path);
  return Array.isArray(value) ? value : [];
}

export function setValueAt<Root>(root: Root, [key, ...rest]: FieldPath, value: unknown): Root {
  if (key === undefined) return value as Root;
  const copy: object = Array.isArray(root) ? [...root] : { ...(root as object) };
  return Object.assign(copy, { [key]: setValueAt(getValueAt(root, [key]), rest, value) }) as Root;
}

/** Validate `pack` after a debounce. The previous result is returned in the meantime. */
export function useValidation(pack: PackData) {
  const validatePack = async (signal: AbortSignal) => {
    await new Promise((resolve) => setTimeout(resolve, DEBOUNCE_MS));
    return signal.aborted ? undefined : checkPack(pack);
  };
  return useAsync(validatePack, [pack]);
}

export const filterIssues = (issues: readonly PackIssue[], path: FieldPath) =>
  issues.filter(({ field }) => path.every((key, index) => field[index] === key));

export const findIssue = (issues: readonly PackIssue[], path: FieldPath) =>
  filterIssues(issues, path).find(({ field }) => field.length === path.length);

/** Prefer a `field-` variant of the message, since the default refers to a file's syntax. */
export function formatIssue({ cause, details }: PackIssue, t: Translate, unit?: Unit): string {
  const { least, most } = details;
  const limits = unit && {
    least: unit.toDisplay(Number(least)),
    most: unit.toDisplay(Number(most)),
  };
  const text = t(t.has(`field-${cause}`) ? `field-${cause}` : cause, { ...details, ...limits });
  return text.charAt(0).toUpperCase() + text.slice(1);
}
