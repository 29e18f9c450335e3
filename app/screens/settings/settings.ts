import { usualSetup } from "../../../games/setup.ts";
import type { App, Screen } from "../app.ts";
import { COLOUR_CHOICES, type ColourChoice } from "../../../render/terminal/colour-codes.ts";
import { THEME_CHOICES, type ThemeChoice } from "../../../render/draw/theme.ts";
import { handlingRow } from "./handling.ts";
import { ListScreen } from "../widgets/list.ts";
import { languageRow } from "./language-row.ts";
import { nameRow } from "./name-row.ts";
import { choiceRow } from "../widgets/rows.ts";
import { keysRow, switchRow } from "./setting-rows.ts";
import { drawSample } from "../widgets/preview.ts";
import type { Entry } from "../../../render/view.ts";
import { message, type Words } from "../../../words/message.ts";
import { say, worded } from "../../../words/say.ts";

const THEME_LABELS: Readonly<Record<ThemeChoice, Words>> = {
  auto: message("settings.automatic"),
  dark: message("settings.dark"),
  light: message("settings.light"),
  colorblind: message("settings.colourBlind"),
  mono: message("settings.monochrome"),
};
const COLOUR_LABELS: Readonly<Record<ColourChoice, Words>> = {
  auto: message("settings.automatic"),
  none: message("settings.noColours"),
  16: "16",
  256: "256",
  truecolor: message("settings.allColours"),
};

export function settingsScreen(app: App, entries: readonly Entry[]): Screen {
  const sampled = entries[app.lastPlayed];
  return new ListScreen(app, {
    get title(): string {
      return say("settings.title");
    },
    width: 35,
    labelWidth: 15,
    preview: (canvas) => drawSample(canvas, sampled, usualSetup(sampled.game), app.look),
    rows: () => [
      nameRow(app, say("settings.name"), "name"),
      {
        ...choiceRow(
          say("settings.theme"),
          THEME_CHOICES,
          app.settings.theme,
          (name) => worded(THEME_LABELS[name]),
          (theme) => app.changeSettings(() => ({ theme })),
        ),
        startsGroup: true,
      },
      {
        ...choiceRow(
          say("settings.colours"),
          COLOUR_CHOICES,
          app.settings.colours,
          (name) => worded(COLOUR_LABELS[name]),
          (colours) => app.changeSettings(() => ({ colours })),
        ),
        note: say("settings.coloursNote"),
      },
      switchRow(
        app,
        "ascii",
        say("settings.ascii"),
        say("settings.asciiNote"),
      ),
      switchRow(
        app,
        "symbols",
        say("settings.symbols"),
        say("settings.symbolsNote"),
      ),
      switchRow(app, "animation", say("settings.animation"), say("settings.animationNote")),
      switchRow(app, "bell", say("settings.bell"), say("settings.bellNote")),
      languageRow(app),
      { ...keysRow(app), startsGroup: true },
      ...entries.filter(({ view }) => view.realTime)
        .map((entry) =>
          handlingRow(app, entry, say("settings.controls", { game: entry.game.title }))
        ),
    ],
  });
}
