/** The setup form's list of variants, for a game whose variants are games in their own right. */
import { type HighScore, scoreToBeat } from "../../profile/scores/scores.ts";
import type { App } from "../app.ts";
import { figureOf } from "../../play/game/game-records.ts";
import type { Entry } from "../../../render/view.ts";
import { drawSample } from "../widgets/preview.ts";
import { choiceRow, type Row } from "../widgets/rows.ts";
import { say, worded } from "../../../words/say.ts";
import { shownVariant } from "../../../words/names.ts";
import { capitalised } from "../../../words/text.ts";

export class ModeChoice {
  isDaily = false;
  /** By variant. Working one out reads every stored game. */
  readonly #records = new Map<string, HighScore | undefined>();

  constructor(readonly app: App, readonly entry: Entry) {
    const stored = app.store.summaries("finished");
    for (const variant of Object.keys(entry.view.arcade?.modes ?? {})) {
      this.#records.set(variant, scoreToBeat(entry.game, stored, { variant }));
    }
  }

  rowOf(variant: string): number {
    return Math.max(0, [...this.#records.keys()].indexOf(variant));
  }

  rows(start: (variant: string) => string | void): Row[] {
    const { app, entry, entry: { game, view } } = this;
    const modes = view.arcade?.modes ?? {};
    return game.variants.filter(({ name }) => name in modes).map(
      ({ name: variant, rankedByTime = false }) => {
        const record = this.#records.get(variant);
        return {
          label: capitalised(worded(shownVariant(variant))),
          aside: worded(modes[variant]),
          note: record && say("newGame.record", { record: figureOf(record, rankedByTime) }),
          preview: (canvas) => drawSample(canvas, entry, { variant }, app.look),
          activate: () => start(variant),
        };
      },
    );
  }

  dealsRow(): Row {
    const describe = (isDaily: boolean): string =>
      isDaily ? say("newGame.daily") : say("newGame.randomDeals");
    return {
      ...choiceRow(
        say("newGame.deals"),
        [false, true],
        this.isDaily,
        describe,
        (is) => this.isDaily = is,
      ),
      note: say("newGame.dealsNote"),
    };
  }
}
