import type { App, Screen } from "../app.ts";
import { hintKeyLabel } from "../draw/chrome.ts";
import { capitalised } from "../format.ts";
import type { KeyCommand } from "../keys.ts";
import type { Playback } from "../session/driver.ts";
import { ListScreen } from "./list.ts";

/** Something that a key does on a screen. */
export interface ScreenAction {
  readonly command: KeyCommand;
  readonly label: string;
  run(): void;
}

export function screenAction(command: KeyCommand, label: string, run: () => void): ScreenAction {
  return { command, label, run };
}

export function paceActions(playback: Playback): ScreenAction[] {
  return [
    screenAction("faster", "faster", () => playback.changePace(1)),
    screenAction("slower", "slower", () => playback.changePace(-1)),
  ];
}

/** The actions of the screen below as a menu, so that arrows and Enter reach them all. */
export function actionsScreen(app: App, actions: readonly ScreenAction[]): Screen {
  return new ListScreen(app, {
    title: "Actions",
    width: 34,
    labelWidth: 22,
    rows: () =>
      actions.map((action) => ({
        label: capitalised(action.label),
        value: hintKeyLabel(action, app),
        activate(): void {
          app.back();
          action.run();
        },
      })),
  });
}
