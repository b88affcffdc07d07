// Polling for the results of the backend's analysis jobs.
const POLL_INTERVAL_MS = 2000;

/** Query options that poll until the backend has analyzed all of the class's games. */
export const POLL_WHILE_ANALYZING = {
  refetchInterval: (data?: { unstudied: number }) => (data?.unstudied ? POLL_INTERVAL_MS : false),
};
