/** The day's deals and puzzles, and the training that is due, in one list. */
import { freshSeed } from "../../../ai/players/fresh-seed.ts";
import { person } from "../../../games/contest/terms.ts";
import { isPractice, usualSetup } from "../../../games/setup.ts";
import { tick } from "../../../render/draw/theme.ts";
import type { Entry } from "../../../render/view.ts";
import { type Message, message } from "../../../words/message.ts";
import { say } from "../../../words/say.ts";
import { asDaily, type GamePlan } from "../../play/game/game-plan.ts";
import { DUE_KINDS, type DueKind } from "../../profile/today.ts";
import type { App, Screen } from "../app.ts";
import { rememberedChoices } from "../setup/setup-choices.ts";
import { ListScreen } from "../widgets/list.ts";
import type { Row } from "../widgets/rows.ts";
import type { Knowledge } from "./knowledge.ts";
import { drawSample } from "../widgets/preview.ts";
import { dailyLabel, inDailyOrder } from "./today-card.ts";

const DUE_NOTES: Readonly<Record<DueKind, Message>> = {
  mistakes: message("train.mistakesNote"),
  openings: message("train.openingsNote"),
  studies: message("train.studiesNote"),
};

export interface TodayRoutes {
  start(plan: GamePlan): void;
  train(entry: Entry, exercise: "daily" | DueKind): void;
}

/** Alone, by the rules that the person last chose. */
function dailyPlan(app: App, entry: Entry): GamePlan {
  const last = { variant: rememberedChoices(app, entry).variant };
  const setup = isPractice(entry.game, last) ? usualSetup(entry.game) : last;
  return asDaily({ entry, setup, seed: freshSeed(), players: [person(app.settings.name)] });
}

/** Every game must be loaded. */
export function todayScreen(app: App, known: Knowledge, routes: TodayRoutes): Screen {
  /** A drill stays listed once it is done, to be ticked. */
  const wasDue = new Set<string>();
  const rows = (): (Row & { readonly isDone: boolean })[] => {
    const games = inDailyOrder(app.catalogue).map((listed) => {
      const entry = listed.loaded!;
      const preview: Row["preview"] = (canvas) =>
        drawSample(canvas, entry, usualSetup(entry.game), app.look);
      return {
        listed,
        entry,
        preview,
        ...known.day!.games.find(({ game }) => game === listed.id)!,
      };
    });
    const dailies = games.map(({ listed, entry, preview, isDone }) => ({
      label: dailyLabel(listed),
      note: say(listed.daily === "deals" ? "today.dealsNote" : "today.puzzleNote"),
      isDone,
      preview,
      activate: () =>
        listed.daily === "deals"
          ? routes.start(dailyPlan(app, entry))
          : routes.train(entry, "daily"),
    }));
    const drills = games.flatMap(({ entry, preview, game, due }) =>
      DUE_KINDS.flatMap((drill) => {
        if (due[drill] > 0) wasDue.add(`${game} ${drill}`);
        return !wasDue.has(`${game} ${drill}`) ? [] : {
          label: say(`today.${drill}`, { game: entry.game.title }),
          aside: due[drill] > 0 ? say("train.dueCount", { count: due[drill] }) : "",
          note: DUE_NOTES[drill],
          isDone: due[drill] === 0,
          preview,
          activate: () => routes.train(entry, drill),
        };
      })
    );
    return [...dailies, ...drills].map((row, index) => ({
      ...row,
      label: `${tick(app.look, row.isDone)} ${row.label}`,
      startsGroup: index === dailies.length,
    }));
  };
  return new ListScreen(app, {
    title: say("today.title"),
    width: 36,
    labelWidth: 27,
    selected: Math.max(0, rows().findIndex(({ isDone }) => !isDone)),
    shown: () => known.learn(),
    rows,
  });
}
