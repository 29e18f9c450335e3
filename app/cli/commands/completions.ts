import { choose } from "../../../words/choices.ts";
import { printLine } from "../../../render/terminal/output.ts";
import { type Command, defineCommand } from "../command.ts";
import { completionScript, SHELLS } from "../usage/completions.ts";
import { message } from "../../../words/message.ts";

/** It is one of the commands that it describes, so it is handed a way to get the list. */
export function completionsCommand(commands: () => Promise<readonly Command[]>): Command {
  return defineCommand({
    name: "completions",
    summary: message("commands.completions"),
    operands: SHELLS.join("|"),
    options: {},
    // Not translated: these are typed.
    examples: [
      "completions bash >> ~/.bashrc",
      "completions zsh >> ~/.zshrc",
      "completions fish > ~/.config/fish/completions/parlor.fish",
    ],
    run: async ([shell]) =>
      printLine(completionScript(choose("shell", shell, SHELLS), await commands())),
  });
}
