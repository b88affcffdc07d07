// The interface for previewing and playing a round's slips.
import { useAsync } from "../../../api/hooks";
import type { Slip } from "../../../api/requests.generated";
import type { SlipsPreview } from "../../../api/wire.generated";

export interface StageApi {
  previewSlips(slips: readonly Slip[]): Promise<SlipsPreview>;
  /** Resolves to false, after showing the error, if `slips` are rejected. */
  playSlips(slips: readonly Slip[]): Promise<boolean>;
}

/** Returns the latest preview. `isStale` is true while it describes earlier `slips`. */
export function useSlipPreview(stageApi: StageApi, slips: readonly Slip[]) {
  const fetchPreview = async () => ({ ...(await stageApi.previewSlips(slips)), slips });
  return useAsync(fetchPreview, [JSON.stringify(slips)]);
}
