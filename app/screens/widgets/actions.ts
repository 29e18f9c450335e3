import type { App, Screen } from "../app.ts";
import { hintKeyLabel } from "../../../render/draw/chrome.ts";
import { type KeyHint, keyOf } from "../../../render/terminal/keys.ts";
import type { ScreenAction } from "../../play/action.ts";
import { say, worded } from "../../../words/say.ts";
import { ListScreen } from "./list.ts";
import { capitalised } from "../../../words/text.ts";

/** The actions that have a key, as reminders. */
export function hintsOf(actions: readonly ScreenAction[]): KeyHint[] {
  return actions.flatMap(({ command, label }) =>
    command ? [{ command, label: worded(label) }] : []
  );
}

export function actionKeyLabel(action: ScreenAction, app: App): string {
  return hintsOf([action]).map((hint) => hintKeyLabel(hint, app)).join();
}

/** The actions of the screen below as a menu, so that arrows and Enter reach them all. */
export function actionsScreen(app: App, actions: readonly ScreenAction[]): Screen {
  return new ListScreen(app, {
    title: say("widgets.actions"),
    width: 38,
    labelWidth: 28,
    rows: () =>
      actions.map((action) => ({
        label: capitalised(worded(action.label)),
        value: actionKeyLabel(action, app),
        key: action.command && keyOf(action.command, app.settings.keys),
        activate(): void {
          app.back();
          action.run();
        },
      })),
  });
}
