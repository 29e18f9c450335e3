/** Shell completion scripts, written from the commands' own descriptions. */
import { botNames } from "../ai/bot-spec.ts";
import { CATALOGUE } from "./catalogue.ts";
import type { Command, Option } from "./command.ts";

export const SHELLS = ["bash", "zsh", "fish"] as const;
export type Shell = typeof SHELLS[number];

/** A list of words, or file names. */
type Candidates = readonly string[] | "files";

const unique = (words: readonly string[]): string[] => [...new Set(words)];

function candidatesFor(placeholder: string): Candidates {
  const name = placeholder.replace(/[[\].]/g, "");
  if (name === "GAME") return CATALOGUE.map(({ game }) => game.id);
  if (name === "BOT") return unique(CATALOGUE.flatMap(({ roster }) => botNames(roster)));
  if (name === "VARIANT") {
    return unique(CATALOGUE.flatMap(({ game }) => game.variants.map((variant) => variant.name)));
  }
  if (name === "FILE") return "files";
  return name.includes("|") ? name.split("|") : [];
}

function operandCandidates({ operands }: Command): { words: string[]; files: boolean } {
  const all = operands.split(" ").map(candidatesFor);
  return {
    words: unique(all.flatMap((each) => each === "files" ? [] : each)),
    files: all.includes("files"),
  };
}

function valueOptions({ options }: Command): [flag: string, candidates: Candidates][] {
  return Object.entries(options).flatMap(([name, { placeholder }]) =>
    placeholder ? [[`--${name}`, candidatesFor(placeholder)]] : []
  );
}

function flagsOf({ options }: Command): string[] {
  return [...Object.keys(options), "help"].map((name) => `--${name}`);
}

/** The `case` arms that set `offer` and `files`, in syntax that bash and zsh share. */
function caseArms(commands: readonly Command[]): string {
  const arm = (pattern: string, words: readonly string[], files: boolean): string =>
    `    ${pattern}) offer="${words.join(" ")}"${files ? "; files=1" : ""} ;;`;
  return [
    arm(`"|"*`, [...commands.map(({ name }) => name), "--help", "--version"], false),
    ...commands.flatMap((command) => {
      const { words, files } = operandCandidates(command);
      return [
        ...valueOptions(command).map(([flag, candidates]) =>
          arm(
            `"${command.name}|${flag}|"*`,
            candidates === "files" ? [] : candidates,
            candidates === "files",
          )
        ),
        arm(`"${command.name}|"*"|-"*`, flagsOf(command), false),
        arm(`"${command.name}|"*`, words, files),
      ];
    }),
  ].join("\n");
}

function bash(commands: readonly Command[]): string {
  return `_parlor() {
  local word="\${COMP_WORDS[COMP_CWORD]}" command="" offer="" files=""
  [ "$COMP_CWORD" -gt 1 ] && command="\${COMP_WORDS[1]}"
  case "$command|\${COMP_WORDS[COMP_CWORD-1]}|$word" in
${caseArms(commands)}
  esac
  COMPREPLY=($(compgen -W "$offer" -- "$word"))
  if [ -n "$files" ]; then
    local IFS=$'\\n'
    COMPREPLY+=($(compgen -f -- "$word"))
  fi
}
complete -o filenames -F _parlor parlor`;
}

function zsh(commands: readonly Command[]): string {
  return `_parlor() {
  local command="" offer="" files=""
  (( CURRENT > 2 )) && command="$words[2]"
  case "$command|$words[CURRENT-1]|$words[CURRENT]" in
${caseArms(commands)}
  esac
  compadd -- \${=offer}
  [[ -z "$files" ]] || _files
}
compdef _parlor parlor`;
}

function fish(commands: readonly Command[]): string {
  const quoted = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const valueFlags = ({ placeholder }: Option): string => {
    if (!placeholder) return "";
    const candidates = candidatesFor(placeholder);
    return candidates === "files" ? " -r -F" : ` -x -a ${quoted(candidates.join(" "))}`;
  };
  return [
    "complete -c parlor -f",
    ...commands.flatMap((command) => {
      const { words, files } = operandCandidates(command);
      const within = `complete -c parlor -n '__fish_seen_subcommand_from ${command.name}'`;
      return [
        `complete -c parlor -n __fish_use_subcommand -a ${command.name} -d ${
          quoted(command.summary)
        }`,
        `${within}${files ? " -F" : ""} -a ${quoted(words.join(" "))}`,
        ...Object.entries(command.options).map(([name, option]) =>
          `${within} -l ${name}${valueFlags(option)} -d ${quoted(option.help)}`
        ),
      ];
    }),
  ].join("\n");
}

export function completionScript(shell: Shell, commands: readonly Command[]): string {
  return { bash, zsh, fish }[shell](commands);
}
