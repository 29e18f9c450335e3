import { choiceOption, switchOption, textOption } from "../../app/cli/command.ts";
import { InputError } from "../../words/errors.ts";
import { ROOT } from "../lib/route.ts";
import { runTool } from "../lib/tool.ts";
import { binaryName, binaryPath, bundle, compile, TARGET_NAMES } from "./build.ts";

await runTool({
  operands: "",
  options: {
    all: switchOption("build every target, each into dist/TARGET/"),
    target: choiceOption(TARGET_NAMES, "build for another machine"),
    using: textOption("DENO", "a Deno 1 executable to compile with, for this machine"),
    out: textOption("FILE", "where the binary goes (default dist/parlor)"),
  },
  async run(_operands, { all, target, using, out }) {
    if (all && (target || out)) throw new InputError("--all takes neither --target nor --out");
    if (using && (all || target)) throw new InputError("--using builds for this machine only");
    const script = await bundle();
    const local = `${ROOT}dist/${binaryName(Deno.build.os === "windows")}`;
    for (const each of all ? TARGET_NAMES : [target]) {
      const path = out ?? (each ? binaryPath(each) : local);
      await compile(script, { out: path, target: each, using });
      console.log(path);
    }
  },
});
