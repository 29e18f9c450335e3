import * as v from "valibot";
import { isSamePerson } from "./people.ts";
import { SETUP_FIELDS } from "../../games/record.ts";
import { parseStored, whole } from "../../games/stored.ts";
import { KEY_COMMAND_NAMES } from "../../render/terminal/keys.ts";
import { COLOUR_CHOICES } from "../../render/terminal/colour-codes.ts";
import { THEME_CHOICES } from "../../render/draw/theme.ts";

const SETTINGS_VERSION = 1;
const MAX_NAMES = 20;

export const OPPONENTS = ["computer", "human", "friend", "solo", "watch"] as const;
/** Older settings hold `alternate`, which starts as `first` does. */
const SIDES = ["first", "second", "alternate"] as const;

const milliseconds = v.pipe(v.number(), v.minValue(0), v.maxValue(1000));

/** What the menu last started a game with. */
const CHOICES = v.object({
  ...SETUP_FIELDS,
  opponent: v.picklist(OPPONENTS),
  level: v.string(),
  side: v.picklist(SIDES),
  clock: v.optional(v.object({ base: whole(1), increment: whole() })),
  handicap: v.optional(whole()),
});

// Not translated: scores are kept under these names.
const SETTINGS = v.object({
  version: v.literal(SETTINGS_VERSION),
  name: v.optional(v.string(), "Player 1"),
  secondName: v.optional(v.string(), "Player 2"),
  /** Every name that has been typed, the latest first. */
  names: v.optional(v.array(v.string()), []),
  hasAskedName: v.optional(v.boolean()),
  /** A language's code. Anything else, such as that of a later version, follows the system. */
  language: v.optional(v.string(), "auto"),
  theme: v.optional(v.picklist(THEME_CHOICES), "auto"),
  colours: v.optional(v.picklist(COLOUR_CHOICES), "auto"),
  ascii: v.optional(v.boolean(), false),
  animation: v.optional(v.boolean(), true),
  symbols: v.optional(v.boolean(), false),
  bell: v.optional(v.boolean(), false),
  autoShiftDelay: v.optional(milliseconds, 167),
  autoShiftRepeat: v.optional(milliseconds, 33),
  /** Times gravity. At 0 it is instant, as is the auto-shift's repeat. */
  softDrop: v.optional(whole(0, 1000), 20),
  startLevel: v.optional(whole(1), 1),
  halfTurn: v.optional(v.boolean(), false),
  paceFigures: v.optional(v.boolean(), false),
  keys: v.optional(v.record(v.picklist(KEY_COMMAND_NAMES), v.pipe(v.string(), v.nonEmpty())), {}),
  lastGame: v.optional(v.string()),
  choices: v.optional(v.record(v.string(), CHOICES), {}),
});

export type Choices = Readonly<v.InferOutput<typeof CHOICES>>;
export type Settings = Readonly<v.InferOutput<typeof SETTINGS>>;

/** Says what to change, given the settings as they are on disk, where another Parlor may write. */
export type SettingsChange = (current: Settings) => Partial<Settings>;

export function parseSettings(data: unknown): Settings {
  return parseStored(SETTINGS, SETTINGS_VERSION, data);
}

export function knownNames({ names, name, secondName }: Settings): string[] {
  return [...new Set([...names, name, secondName])];
}

/** A name typed again in another letter case is still the same person's. */
export function spelledAsBefore(settings: Settings, name: string): string {
  return knownNames(settings).find((each) => isSamePerson(each, name)) ?? name;
}

/** Two people cannot share a name, so taking the other's swaps them. */
export function withName(
  settings: Settings,
  field: "name" | "secondName",
  name: string,
): Partial<Settings> {
  const other = field === "name" ? "secondName" : "name";
  const known = knownNames(settings);
  return {
    names: known.includes(name) ? known : [name, ...known].slice(0, MAX_NAMES),
    [field]: name,
    [other]: settings[other] === name ? settings[field] : settings[other],
  };
}

export const DEFAULT_SETTINGS: Settings = parseSettings({ version: SETTINGS_VERSION });

/** Whether it is one of the names that people have until they give their own. */
export function isStandIn(name: string): boolean {
  return name === DEFAULT_SETTINGS.name || name === DEFAULT_SETTINGS.secondName;
}
