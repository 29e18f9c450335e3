/** Asking for a name, and for leave to merge or delete. */
import { extended, paragraphs } from "../../../render/draw/text.ts";
import { InputError } from "../../../words/errors.ts";
import { message } from "../../../words/message.ts";
import { say } from "../../../words/say.ts";
import { printable } from "../../../words/text.ts";
import { gamesOfPerson, isSamePerson } from "../../profile/people.ts";
import { goesWith, GUEST, type PersonChange } from "../../profile/person-change.ts";
import { everyone, storedGames } from "../../profile/everyone.ts";
import type { App, Screen } from "../app.ts";
import { MAX_TEXT_WIDTH } from "../widgets/list.ts";
import { PromptScreen } from "../widgets/prompt.ts";
import { TextScreen } from "../widgets/text.ts";
import { takeSteps } from "./changing.ts";

// Not translated: a key.
const YES = "y";

export function namePrompt(
  app: App,
  question: { readonly title: string; readonly help: readonly string[]; cancel?(): void },
  take: (name: string) => void,
): Screen {
  return new PromptScreen(app, {
    ...question,
    isOneLine: true,
    accept(text): void {
      const name = printable(text.replace(/\s+/g, " "));
      if (name === "") return question.cancel?.();
      if (extended("", name, MAX_TEXT_WIDTH) !== name) {
        throw new InputError(message("people.tooLong", { limit: MAX_TEXT_WIDTH }));
      }
      take(name);
    },
  });
}

/** `done` follows only if the change was made. */
export function makeChange(app: App, change: PersonChange, done?: () => void): void {
  const steps = app.beginPersonChange(change);
  if (steps) return takeSteps(app, steps, done);
  const text = [say("people.notChanged")];
  app.open(new TextScreen(app, say("people.title"), (width) => paragraphs(text, width)));
}

/** Only its own key agrees, so that an Enter too many loses nothing. */
function confirm(
  app: App,
  title: string,
  sentences: readonly string[],
  label: string,
  change: PersonChange,
  done?: () => void,
): void {
  const run = (): void => {
    app.back();
    makeChange(app, change, done);
  };
  const text = [...sentences, say("people.cannotUndo", { key: YES })];
  app.open(
    new TextScreen(app, title, (width) => paragraphs(text, width), { key: YES, label, run }),
  );
}

export function askToMerge(app: App, from: string, to: string, done?: () => void): void {
  const games = gamesOfPerson(storedGames(app.store), from);
  const shared = gamesOfPerson(games, to).length;
  const sentences = [
    say("people.mergeGames", { from, to, count: games.length }),
    ...shared > 0 ? [say("people.mergeShared", { count: shared })] : [],
  ];
  const title = say("people.mergeTitle", { from, to });
  confirm(app, title, sentences, say("people.merge"), { from, to }, done);
}

export function askToDelete(app: App, name: string, done: () => void): void {
  const games = gamesOfPerson(storedGames(app.store), name);
  const lost = games.filter((game) => goesWith(game, name)).length;
  const sentences = [
    say("people.deleteGames", { name, count: lost }),
    ...lost < games.length
      ? [say("people.deleteShared", { name, guest: GUEST, count: games.length - lost })]
      : [],
  ];
  const title = say("people.deleteTitle", { name });
  confirm(app, title, sentences, say("widgets.delete"), { from: name }, done);
}

/** A name that is someone else's makes it a merge, which is asked about first. */
export function rename(app: App, from: string, name: string, done?: (to: string) => void): void {
  const other = everyone(app.store, app.settings)
    .find((each) => isSamePerson(each, name) && !isSamePerson(each, from));
  if (other) askToMerge(app, from, other, () => done?.(other));
  else makeChange(app, { from, to: name }, () => done?.(name));
}

/** Asked once, after a first game. `proceed` is told who the person now is. */
export function askName(app: App, proceed: (name: string) => void): void {
  const from = app.settings.name;
  const count = gamesOfPerson(app.store.summaries("finished"), from).length;
  app.changeSettings(() => ({ hasAskedName: true }));
  app.open(namePrompt(app, {
    title: say("people.askTitle"),
    help: [say("people.ask", { count }), say("people.askLater", { name: from })],
    cancel: () => proceed(from),
  }, (name) => rename(app, from, name, proceed)));
}
