/** The list of people, and what can be done with each. */
import { nameText, say } from "../../../words/say.ts";
import { everyone, storedGames } from "../../profile/everyone.ts";
import { gamesByPerson, gamesOfPerson, isSamePerson, personKey } from "../../profile/people.ts";
import { isStandIn, withName } from "../../profile/settings.ts";
import type { App, Screen } from "../app.ts";
import { choiceScreen } from "../widgets/choice.ts";
import { ListScreen } from "../widgets/list.ts";
import type { Row } from "../widgets/rows.ts";
import { askToDelete, askToMerge, namePrompt, rename } from "./naming.ts";

function playAs(app: App, name: string): void {
  app.changeSettings((settings) => withName(settings, "name", name));
  app.backToHome();
}

function personScreen(app: App, name: string, others: readonly string[]): Screen {
  const you = app.settings.name;
  const leave = (): void => app.back();
  const mergeWith = (to: string): void => askToMerge(app, name, to, leave);
  const playRow = { label: say("people.playAs", { name }), activate: () => playAs(app, name) };
  const claimRow = {
    label: say("people.claim"),
    note: say("people.claimNote", { from: nameText(name), to: nameText(you) }),
    activate: () => mergeWith(you),
  };
  const mergeRow = {
    label: say("people.mergeWith"),
    note: say("people.mergeNote"),
    activate: () =>
      app.open(choiceScreen(
        app,
        say("people.mergeWhom", { name }),
        others.map((other) => ({ label: nameText(other), run: () => mergeWith(other) })),
      )),
  };
  const question = { title: say("people.renameTitle", { name }), help: [say("people.renameNote")] };
  const mayBeYou = name !== you && isStandIn(name) &&
    gamesOfPerson(gamesOfPerson(storedGames(app.store), name), you).length === 0;
  const rows: Row[] = [
    ...mayBeYou ? [claimRow] : [],
    ...name === you ? [] : [playRow],
    {
      label: say("people.rename"),
      note: say("people.renameNote"),
      activate: () => app.open(namePrompt(app, question, (to) => rename(app, name, to, leave))),
    },
    ...others.length > 0 ? [mergeRow] : [],
    {
      label: say("people.delete"),
      note: say("people.deleteNote"),
      activate: () => askToDelete(app, name, leave),
    },
  ];
  return new ListScreen(app, { title: nameText(name), width: 34, rows: () => rows });
}

export function peopleScreen(app: App): Screen {
  let rows: Row[] = [];
  const list = (): void => {
    const names = everyone(app.store, app.settings);
    const games = gamesByPerson(storedGames(app.store));
    const question = { title: say("people.add"), help: [say("people.addNote")] };
    const add = (name: string): void =>
      playAs(app, names.find((each) => isSamePerson(each, name)) ?? name);
    rows = [
      ...names.map((name, index): Row => ({
        label: index === 0 ? say("people.you", { name }) : nameText(name),
        aside: say("search.games", { count: games.get(personKey(name))?.length ?? 0 }),
        note: say("people.personNote"),
        activate: () => app.open(personScreen(app, name, names.toSpliced(index, 1))),
      })),
      {
        label: say("people.add"),
        note: say("people.addNote"),
        startsGroup: true,
        activate: () => app.open(namePrompt(app, question, add)),
      },
    ];
  };
  return new ListScreen(app, {
    title: say("people.title"),
    width: 42,
    labelWidth: 28,
    shown: list,
    rows: () => rows,
  });
}
