import type { Translated } from "../translation.ts";
import { counted } from "./plural.ts";

export const widgets: Translated<"widgets"> = {
  actions: "Действия",
  all: "Все",
  searchFor: "Поиск:",
  filter: "отбор",
  search: "поиск",
  place: "{$row} из {$rows}",
  noMatch: "Ничего не найдено.",
  typing: "Введите текст и нажмите Enter.",
  capturing: "Нажмите новую клавишу.",
  removing: "Нажмите Del ещё раз, чтобы удалить навсегда.",
  cancel: "отмена",
  endSearch: "конец поиска",
  choose: "выбор",
  change: "изменить",
  edit: "ввести",
  select: "принять",
  delete: "удалить",
  accept: "готово",
  clear: "стереть",
  tooLong: `Это длиннее ${counted("limit", "символа", "символов", "символов", "символов")}.`,
  scroll: "листать",
  more: "ещё ниже",
  waiting: "Минутку...",
};
