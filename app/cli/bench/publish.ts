import { dirname } from "node:path";
import { Gallery } from "../../../ai/arena/exhibits/gallery.ts";
import type { Reported } from "../../../ai/arena/scoring/results.ts";
import { mixedVersionNotes } from "../../../ai/arena/logs/versions.ts";
import { InputError } from "../../../words/errors.ts";
import { printable } from "../../../words/text.ts";
import { printJson, printLine, warn, writeOut } from "../../../render/terminal/output.ts";
import { stopNotes } from "../../../render/reports/arena/duel.ts";
import { formatPage, isOwnPage } from "../../../render/reports/arena/page.ts";
import { CSV_START, formatCsv } from "../../../render/reports/arena/ranking.ts";
import { terminalReportOf } from "../../../render/reports/arena/report.ts";
import { ratingOf } from "../../../ai/players/bot-spec.ts";
import { formatReport } from "../../../render/reports/text.ts";
import { textStyle } from "../options/display.ts";
import { findEntry } from "../../entries.ts";
import { cannotWrite, startOf } from "../../files/files.ts";
import { exists, kindOf } from "../../../ai/protocols/path-kind.ts";
import { writeWhole } from "../../files/whole-file.ts";
import type { ReportOptions } from "./options.ts";
import { realPath } from "../../files/real-path.ts";

const TELLING_BYTES = 1024;

type Outputs = ReportOptions & { readonly out?: string };

/** The files that a report can write. Each replaces none but its own kind. */
const FILES = {
  html: { noun: "page", isOwn: isOwnPage },
  csv: { noun: "ranking", isOwn: (start: string): boolean => start.startsWith(CSV_START.slice(1)) },
};

type FileFlag = keyof typeof FILES;

/** Refuses, before any work is done, outputs that would fail or would overwrite an input. */
export function checkOutputs(options: Outputs, inputs: readonly string[]): void {
  const rivals = [
    ...options.json ? ["--json"] : [],
    ...(["html", "csv", "out"] as const).filter((flag) => options[flag] === "-").map((flag) =>
      `--${flag} -`
    ),
  ];
  if (rivals.length > 1) {
    throw new InputError(`${rivals[0]} and ${rivals[1]} both need standard output`);
  }
  checkOutput("html", options.html, inputs);
  checkOutput("csv", options.csv, [...inputs, options.html ?? "-"]);
}

function checkOutput(flag: FileFlag, path: string | undefined, others: readonly string[]): void {
  if (path === undefined || path === "-") return;
  const [name, kind] = [printable(path), kindOf(path)];
  if (kind === "stream") return;
  if (others.some((other) => realPath(other) === realPath(path))) {
    throw new InputError(`--${flag} would overwrite ${name}: give it another file`);
  }
  if (!exists(dirname(path))) throw new InputError(`cannot write ${name}: no such folder`);
  if (kind === "folder") throw new InputError(`cannot write ${name}: it is a folder`);
  checkReplaceable(flag, path);
}

function checkReplaceable(flag: FileFlag, path: string): void {
  const start = kindOf(path) === "file" ? startOf(path, TELLING_BYTES) : "";
  if (start === "" || FILES[flag].isOwn(start)) return;
  throw new InputError(
    `--${flag} would overwrite ${printable(path)}, which is not a ${
      FILES[flag].noun
    } that Parlor wrote. ` +
      "Give it another file",
  );
}

/** Games are kept only for a page. */
export function galleryFor({ html }: Outputs): Gallery | undefined {
  return html === undefined ? undefined : new Gallery();
}

/** Prints the results and writes their files. A failure of one does not cost the others. */
export function publish(results: Reported, options: Outputs): void {
  const { html, csv, json, out, anchor } = options;
  const entry = findEntry(results.game.id);
  const { game, roster } = entry;
  const summary = results.summary({
    anchor,
    ratingOf: (spec) => ratingOf(spec, roster),
    isRequired: csv !== undefined,
  });
  try {
    if (anchor !== undefined && !summary.anchor) {
      warn("the anchor has no results, so no rating is fixed");
    }
    if (json) printJson(summary);
    if (!json && ![html, csv, out].includes("-")) {
      printLine(formatReport(terminalReportOf(game, summary), textStyle(options)));
    } else {
      const stops = "matches" in summary ? stopNotes(summary) : [];
      [...mixedVersionNotes(summary.versions), ...stops].map(printable).forEach(warn);
    }
  } finally {
    try {
      if (csv !== undefined) writeOutput("csv", csv, formatCsv(summary));
    } finally {
      if (html !== undefined) writeOutput("html", html, formatPage(entry, summary, results));
    }
  }
}

function writeOutput(flag: FileFlag, path: string, text: string): void {
  if (path === "-") return writeOut(text);
  // A run can take hours, in which the file may have come or changed.
  checkReplaceable(flag, path);
  try {
    writeWhole(path, text);
  } catch (error) {
    throw new Error(cannotWrite(path, error));
  }
}
