// The parts of a result panel that belong to features which import this one. `app/` provides them.
import { type ComponentType, createContext } from "preact";
import type { TableSession } from "./session";

export const TableExtensions = createContext<{
  Achievements?: ComponentType;
  HomeworkSubmission?: ComponentType<{ session: TableSession }>;
}>({});
