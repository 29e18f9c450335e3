/** The signals that ask a program to end, with the exit status that shells expect of each. */
const STATUSES = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGQUIT: 131,
  SIGTERM: 143,
  ...(Deno.build.os === "windows" && { SIGBREAK: 130 }),
};

export const HANGUP_STATUS = STATUSES.SIGHUP;
export const ENDING_SIGNALS = Object.entries(STATUSES) as [signal: Deno.Signal, status: number][];
