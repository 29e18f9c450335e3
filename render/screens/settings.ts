import { usualSetup } from "../../games/setup.ts";
import type { App, Screen } from "../app.ts";
import {
  fixedKeysOf,
  KEY_COMMAND_NAMES,
  KEY_COMMANDS,
  type KeyCommand,
  keyLabel,
  keyOf,
  rebound,
} from "../keys.ts";
import type { Settings } from "../settings.ts";
import { COLOUR_CHOICES, type ColourChoice } from "../terminal/colour-codes.ts";
import { THEME_NAMES, type ThemeName } from "../theme.ts";
import { ListScreen } from "./list.ts";
import { nameRow } from "./name-row.ts";
import { choiceRow, type Row } from "./rows.ts";
import { drawSample } from "./preview.ts";

type NamesOf<Value> = {
  [Name in keyof Settings]-?: Settings[Name] extends Value ? Name : never;
}[keyof Settings];

const THEME_LABELS: Readonly<Record<ThemeName, string>> = {
  dark: "Dark",
  light: "Light",
  colorblind: "Colour-blind",
  mono: "Monochrome",
};
const COLOUR_LABELS: Readonly<Record<ColourChoice, string>> = {
  auto: "Automatic",
  none: "None",
  16: "16",
  256: "256",
  truecolor: "16 million",
};
const SHIFT_DELAYS = [50, 67, 83, 100, 117, 133, 150, 167, 200, 250, 300];
const SHIFT_REPEATS = [0, 10, 17, 25, 33, 50, 67, 83];

function switchRow(app: App, name: NamesOf<boolean>, label: string, note: string): Row {
  const choose = (isOn: boolean): void => app.changeSettings(() => ({ [name]: isOn }));
  return {
    ...choiceRow(label, [false, true], app.settings[name], (isOn) => isOn ? "On" : "Off", choose),
    note,
  };
}

function shiftRow(
  app: App,
  name: "autoShiftDelay" | "autoShiftRepeat",
  label: string,
  choices: readonly number[],
): Row {
  const note = app.console.reportsReleases
    ? "How a held key moves a falling piece."
    : "This terminal does not report key releases, so its own key repeat applies.";
  return {
    ...choiceRow(
      label,
      choices,
      app.settings[name],
      (ms) => `${ms} ms`,
      (ms) => app.changeSettings(() => ({ [name]: ms })),
    ),
    note,
  };
}

function keyRow(app: App, command: KeyCommand): Row {
  const label = (key: string): string => keyLabel([key], app.look.ascii);
  const fixed = fixedKeysOf(command).map(label);
  return {
    label: KEY_COMMANDS[command].label,
    value: label(keyOf(command, app.settings.keys)),
    note: fixed.length > 0 ? `${fixed.join(", ")} always works too.` : "",
    capture(key): string | void {
      if (!rebound(app.settings.keys, command, key)) return `${label(key)} has a fixed meaning.`;
      app.changeSettings(({ keys }) => ({ keys: rebound(keys, command, key) }));
    },
  };
}

function keysScreen(app: App): Screen {
  const reset: Row = {
    label: "Restore the usual keys",
    activate: () => app.changeSettings(() => ({ keys: {} })),
  };
  return new ListScreen(app, {
    title: "Keys",
    width: 34,
    labelWidth: 21,
    rows: () => [
      ...KEY_COMMAND_NAMES.map((command) => keyRow(app, command)),
      { ...reset, startsGroup: true },
    ],
  });
}

export function settingsScreen(app: App): Screen {
  const sampled = app.lastEntry;
  return new ListScreen(app, {
    title: "Settings",
    width: 35,
    labelWidth: 15,
    preview: (canvas) => drawSample(canvas, sampled, usualSetup(sampled.game), app.look),
    rows: () => [
      nameRow(app, "Name", "name"),
      {
        ...choiceRow(
          "Theme",
          THEME_NAMES,
          app.settings.theme,
          (name) => THEME_LABELS[name],
          (theme) => app.changeSettings(() => ({ theme })),
        ),
        startsGroup: true,
      },
      {
        ...choiceRow(
          "Colours",
          COLOUR_CHOICES,
          app.settings.colours,
          (name) => COLOUR_LABELS[name],
          (colours) => app.changeSettings(() => ({ colours })),
        ),
        note: "Try 256 if the boards are only letters, as they can be over ssh.",
      },
      switchRow(
        app,
        "ascii",
        "ASCII only",
        "For fonts and terminals in which the boards look broken.",
      ),
      switchRow(
        app,
        "symbols",
        "Ball symbols",
        "Marks each colour of ball with a shape. The colour-blind theme always does.",
      ),
      switchRow(app, "animation", "Animation", "Flips, travelling balls and flashes."),
      switchRow(app, "bell", "Bell", "Rings at your turn, a refused move and the end of a game."),
      { ...shiftRow(app, "autoShiftDelay", "Shift delay", SHIFT_DELAYS), startsGroup: true },
      shiftRow(app, "autoShiftRepeat", "Shift repeat", SHIFT_REPEATS),
      { label: "Keys", activate: () => app.open(keysScreen(app)) },
    ],
  });
}
