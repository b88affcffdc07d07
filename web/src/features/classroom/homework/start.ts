// Starts or resumes a homework game on this device.
import { request } from "../../../api/client";
import type { RequestError } from "../../../api/errors";
import type { RoomCredentials } from "../../../api/wire.generated";
import { saveToken, storedTables, updateStoredTable } from "../../../storage/device";
import { navigate } from "../../../ui/router";

const isTableMissing = (code: string) =>
  request("GET /api/tables/{code}", { code }).then(
    () => false,
    (error: RequestError) => error.code === "no-such-table" || error.code === "table-damaged",
  );

/** Finds the name on this device's unfinished game of a task opened from a file or link. */
export const findUnfinishedPupilName = (taskId: string) =>
  storedTables.value
    .map(({ homework = "" }) => homework.split(`${taskId} `)[1])
    .find((name) => name && !/^\d+$/.test(name));

/** Resumes the game saved under the key `homework`, or creates one with `createTable`. */
export async function startHomework(homework: string, createTable: () => Promise<RoomCredentials>) {
  const existingTable = storedTables.value.find((table) => table.homework === homework);
  if (existingTable && !(await isTableMissing(existingTable.code)))
    return navigate(`t/${existingTable.code}`);
  const { code, token } = await createTable();
  saveToken(code, token);
  updateStoredTable(code, { homework });
  navigate(`t/${code}`);
}
