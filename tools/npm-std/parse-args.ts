import minimist from "minimist";

interface ParseOptions {
  string?: string[];
  boolean?: string[];
  alias?: Record<string, string>;
  unknown?: (arg: string) => boolean;
}

export function parseArgs(
  args: string[],
  options: ParseOptions,
): { _: (string | number)[]; [flag: string]: unknown } {
  return minimist(args, options);
}
