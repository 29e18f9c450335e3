import { parseBotSpec } from "../../ai/bot-spec.ts";
import { freshSeed } from "../../ai/fresh-seed.ts";
import { LineReader } from "../../ai/protocols/line-reader.ts";
import { ServedBot } from "../../ai/protocols/served-bot.ts";
import { serveGtp } from "../../ai/protocols/serve-gtp.ts";
import { serveNboard } from "../../ai/protocols/serve-nboard.ts";
import { InputError } from "../../games/errors.ts";
import manifest from "../../package.json" with { type: "json" };
import { printLine } from "../../render/output.ts";
import { CATALOGUE } from "../catalogue.ts";
import { choiceOption, defineCommand, textOption } from "../command.ts";
import { GAME_OPTIONS } from "../options.ts";

const SERVERS = { gtp: serveGtp, nboard: serveNboard };
const PROTOCOLS = Object.keys(SERVERS) as (keyof typeof SERVERS)[];
const MAX_LINE_MEGABYTES = 1;

export const engineCommand = defineCommand({
  name: "engine",
  summary: "play Reversi for another program, such as Quarry or NBoard",
  operands: "",
  options: {
    protocol: choiceOption(PROTOCOLS, "what the other program speaks"),
    bot: textOption("BOT", "who plays (default master)"),
    seed: GAME_OPTIONS.seed,
  },
  examples: ["engine --protocol gtp --bot hard", "engine --protocol nboard"],
  async run(_operands, { protocol, bot = "master", seed = freshSeed() }) {
    if (!protocol) throw new InputError(`engine needs --protocol ${PROTOCOLS.join("|")}`);
    const entry = CATALOGUE.find(({ roster }) => roster.protocols?.includes(protocol))!;
    const player = new ServedBot(parseBotSpec(bot, entry), seed);
    const input = new LineReader(Deno.stdin.readable);
    try {
      await player.warmUp();
      const receive = (): Promise<string | undefined> => input.nextWithin(MAX_LINE_MEGABYTES);
      await SERVERS[protocol]({ player, version: manifest.version, receive, send: printLine });
    } finally {
      player.close();
    }
  },
});
