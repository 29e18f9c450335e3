import { newStopFlag } from "../../ai/bot.ts";
import { parseAnalystSpec } from "../../ai/bot-spec.ts";
import type { ReviewJobs } from "../../ai/review.ts";
import { JobWorker } from "../../ai/workers.ts";
import { recordOf } from "../../games/record.ts";
import { printJson, printLine } from "../../render/output.ts";
import { Progress } from "../../render/progress.ts";
import { describeGame } from "../../render/reports/game-list.ts";
import { formatReview } from "../../render/reports/review.ts";
import { findEntry } from "../catalogue.ts";
import { defineCommand, textOption } from "../command.ts";
import { textStyle } from "../display.ts";
import { chooseGame, GAME_NUMBER_OPTION } from "../game-files.ts";
import { DISPLAY_OPTIONS, JSON_OPTION } from "../options.ts";

export const reviewCommand = defineCommand({
  name: "review",
  summary: "set every move of a game beside the best one, and find where it turned",
  operands: "FILE",
  options: {
    ...GAME_NUMBER_OPTION,
    bot: textOption("BOT", "who judges the moves, such as master:time=1000"),
    ...DISPLAY_OPTIONS,
    ...JSON_OPTION,
  },
  examples: ["review game.txt", "review WTH_2021.wtb --game 12 --bot master"],
  async run([path], options) {
    const filed = await chooseGame(path, options.game, options.json);
    if (!filed) return;
    const entry = findEntry(filed.match.game.id);
    const bot = options.bot === undefined ? undefined : parseAnalystSpec(options.bot, entry);
    const record = recordOf(filed.match, filed.players);
    const total = record.moves.length;
    const worker = new JobWorker<ReviewJobs>();
    const progress = new Progress();
    const show = (done: number): void =>
      progress.update(done / total || 0, () => [`${done} of ${total} moves reviewed`]);
    show(0);
    const moves = await worker
      .run("review", { record, bot, stop: newStopFlag() }, ({ ply }) => show(ply + 1))
      .finally(() => {
        progress.clear();
        worker.close();
      });
    if (options.json) return printJson({ moves });
    printLine(`${describeGame(filed)}\n\n${formatReview(moves, entry, textStyle(options))}`);
  },
});
