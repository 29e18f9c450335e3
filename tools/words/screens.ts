/** Prints every screen at 80x24 in a language, and lists the text that did not fit. */
import { choose } from "../../words/choices.ts";
import { LANGUAGE_CODES } from "../../words/languages.ts";
import { speak, voiceOf } from "../../words/say.ts";
import { TOUR } from "./tour.ts";
import type { Sight } from "./visitor.ts";
import { switchOption } from "../../app/cli/command.ts";
import { runTool } from "../lib/tool.ts";

const seen = new Set<string>();
const WORDS = /[\p{L}\p{N}][\p{L}\p{N}\p{P} ]*/gu;

/** Of a screen that differs only in its selection, just the rows with new words are printed. */
function print({ name, text, isVariation }: Sight): void {
  const fresh = text.split("\n").filter((row) => {
    const words = (row.match(WORDS) ?? []).map((each) => each.trim());
    const isNew = words.some((each) => /\p{L}{2}/u.test(each) && !seen.has(each));
    for (const each of words) seen.add(each);
    return isNew;
  });
  if (fresh.length === 0) return;
  console.log(isVariation ? fresh.join("\n") : `${`== ${name} `.padEnd(80, "=")}\n${text}`);
}

await runTool({
  operands: "CODE [STOP...]",
  options: {
    losses: switchOption("print only the text that did not fit"),
    workers: switchOption("wait for bots, reviews and puzzles, which is slower"),
    ascii: switchOption("draw in ASCII"),
  },
  async run([code, ...named], { losses: isBrief, workers = false, ascii = false }) {
    const all = Object.keys(TOUR) as (keyof typeof TOUR)[];
    const stops = named.length > 0 ? named.map((name) => choose("stop", name, all)) : all;
    speak(await voiceOf(choose("language", code, LANGUAGE_CODES)));
    const lost = new Map<string, string>();
    const see = (sight: Sight): void => {
      for (const loss of sight.losses) if (!lost.has(loss)) lost.set(loss, sight.name);
      if (!isBrief) print(sight);
    };
    for (const stop of stops) await TOUR[stop]({ see, hasWorkers: workers, settings: { ascii } });
    for (const [loss, name] of lost) console.log(`LOST in ${name}: ${loss}`);
    console.log(`${lost.size} texts did not fit`);
    Deno.exit(lost.size > 0 ? 1 : 0);
  },
});
