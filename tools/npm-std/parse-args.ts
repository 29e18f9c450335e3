import minimist from "minimist";

interface ParseOptions {
  string?: string[];
  boolean?: string[];
}

export function parseArgs(
  args: string[],
  options: ParseOptions,
): { _: (string | number)[]; [flag: string]: unknown } {
  return minimist(args, options);
}
