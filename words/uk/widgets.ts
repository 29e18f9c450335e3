import type { Translated } from "../translation.ts";
import { symbolsGen } from "./grammar.ts";

export const widgets: Translated<"widgets"> = {
  actions: "Дії",
  all: "Усі",
  searchFor: "Пошук:",
  filter: "фільтр",
  search: "пошук",
  place: "{$row} із {$rows}",
  noMatch: "Нічого не знайдено.",
  typing: "Введіть і натисніть Enter.",
  capturing: "Натисніть нову клавішу.",
  removing: "Натисніть Del ще раз, щоб видалити назавжди.",
  cancel: "скасувати",
  endSearch: "закрити пошук",
  choose: "вибір",
  change: "змінити",
  edit: "ввести",
  select: "вибрати",
  delete: "видалити",
  accept: "готово",
  clear: "очистити",
  tooLong: `Можна не більше ${symbolsGen("limit")}.`,
  scroll: "гортати",
  more: "далі нижче",
  waiting: "Хвилинку...",
};
