import { LEVELS } from "../../../ai/bot.ts";
import { wrapped } from "../../../render/draw/text.ts";
import { ENTRIES } from "../../entries.ts";
import type { Command, Options } from "../command.ts";
import { listOf, type Words } from "../../../words/message.ts";
import { say, worded } from "../../../words/say.ts";

const PROGRAM = "parlor";
const WIDTH = 80;
const TERM_WIDTH = 24;

/** A term, with its meaning wrapped beside it or, after a long term, below. */
function definition(term: string, meaning: Words): string[] {
  const lead = `  ${term}  `;
  const rows = wrapped(worded(meaning), WIDTH - TERM_WIDTH).map((row) =>
    " ".repeat(TERM_WIDTH) + row
  );
  return lead.length > TERM_WIDTH
    ? [lead.trimEnd(), ...rows]
    : [lead + rows[0].slice(lead.length), ...rows.slice(1)];
}

function section(heading: Words, rows: readonly string[]): string[] {
  return rows.length > 0 ? ["", say("usage.heading", { heading }), ...rows] : [];
}

function gamesSection(): string[] {
  return section(
    say("usage.games"),
    ENTRIES.flatMap(({ game }) =>
      definition(game.id, game.variants.map(({ name }) => name).join(", "))
    ),
  );
}

function botsSection(): string[] {
  return section(say("usage.bots"), [
    ...definition(
      "NAME[:key=value,...]",
      say("usage.botKeys", { bots: listOf(["random", ...LEVELS], "comma") }),
    ),
    ...ENTRIES.flatMap(({ game, roster: { rated } }) =>
      rated
        ? definition(
          "NUMBER",
          say("usage.ratedBot", {
            game: game.id,
            min: String(rated.scale.min),
            max: String(rated.scale.max),
            easy: String(rated.scale.levels.easy),
          }),
        )
        : []
    ),
    ...ENTRIES.flatMap(({ game, roster }) =>
      roster.extras.flatMap((name) => definition(name, say("usage.extraBot", { game: game.id })))
    ),
  ]);
}

function examplesSection(examples: readonly string[]): string[] {
  return section(say("usage.examples"), examples.map((example) => `  ${PROGRAM} ${example}`));
}

export function overview(commands: readonly Command[]): string {
  return [
    say("usage.tagline"),
    "",
    say("usage.overall"),
    ...section(
      say("usage.commands"),
      commands.flatMap(({ name, operands, summary }) =>
        definition(`${name} ${operands}`.trim(), summary)
      ),
    ),
    ...gamesSection(),
    ...botsSection(),
    ...examplesSection(
      commands.filter(({ operands }) => operands.startsWith("GAME")).map(({ examples }) =>
        examples[0]
      ),
    ),
    "",
    say("usage.more"),
  ].join("\n");
}

function glossarySection({ glossary }: Command): string[] {
  if (!glossary) return [];
  const rows = Object.entries(glossary.terms).flatMap(([term, text]) => definition(term, text));
  return section(glossary.heading, rows);
}

export function flagRows(options: Options): string[] {
  return Object.entries(options).flatMap(([flag, { placeholder = "", help }]) =>
    definition(`--${flag} ${placeholder}`.trim(), help)
  );
}

export function commandHelp(command: Command): string {
  const { name, operands, summary, options, examples } = command;
  const flags = flagRows(options);
  const takesBots = [operands, ...Object.values(options).map(({ placeholder }) => placeholder)]
    .some((text) => text?.includes("BOT"));
  const form = [name, operands, flags.length > 0 ? "[FLAGS]" : ""];
  return [
    ...wrapped(say("usage.summary", { name, summary }), WIDTH),
    "",
    say("usage.line", { form: form.filter((word) => word !== "").join(" ") }),
    ...section(say("usage.flags"), flags),
    ...(operands.includes("GAME") ? gamesSection() : []),
    ...(takesBots ? botsSection() : []),
    ...glossarySection(command),
    ...examplesSection(examples),
  ].join("\n");
}
