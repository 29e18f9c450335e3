/** Lists what is wrong with translations. */
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../../tests/support/cli.ts";
import { choose } from "../../words/choices.ts";
import { ENGLISH } from "../../words/en/catalogue.ts";
import { LANGUAGE_CODES } from "../../words/languages.ts";
import { voiceOf } from "../../words/say.ts";
import { ROOT } from "../lib/route.ts";
import { execute } from "../release/build.ts";
import { patternsById, translationFaults } from "./faults.ts";
import { textOption } from "../../app/cli/command.ts";
import { runTool } from "../lib/tool.ts";

async function englishAt(commit: string): Promise<Map<string, string>> {
  const folder = scratchFolder();
  await execute("git", ["-C", ROOT, "archive", "-o", `${folder}/words.tar`, commit, "words"]);
  await execute("tar", ["-xf", `${folder}/words.tar`, "-C", folder]);
  const old = await import(pathToFileURL(`${folder}/words/en/catalogue.ts`).href);
  return patternsById(old.ENGLISH);
}

await runTool({
  operands: "[CODE...]",
  options: {
    since: textOption("COMMIT", "also list the messages whose English has changed since"),
  },
  async run(named, { since }) {
    const codes = named.map((code) => choose("language", code, LANGUAGE_CODES));
    const english = patternsById(ENGLISH);
    for (const code of codes.length > 0 ? codes : LANGUAGE_CODES) {
      const faults = translationFaults(await voiceOf(code));
      for (const { id, kind, detail = JSON.stringify(english.get(id) ?? "") } of faults) {
        console.log(`${code} ${kind} ${id}: ${detail}`);
      }
      console.log(`${code}: ${faults.length} faults in ${english.size} messages`);
      if (faults.length > 0) Deno.exitCode = 1;
    }
    for (const [id, was] of since ? await englishAt(since) : []) {
      const now = english.get(id) ?? was;
      if (now !== was) {
        console.log(`changed ${id}: ${JSON.stringify(was)} -> ${JSON.stringify(now)}`);
      }
    }
  },
});
