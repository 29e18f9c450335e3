import type { Translated } from "../translation.ts";
import { asSide } from "./grammar.ts";

export const exercise: Translated<"exercise"> = {
  showMe: "ответ",
  shown: "Ход {$move} сделан за вас. Продолжайте.",
  checking: "Проверка",
  checkingMove: "Проверка: {$move}",
  tryAgain: "{$fault} Попробуйте ещё.",
  not: "Нет, не {$move}.",
  noSlips: "Без неверных попыток.",
  slips: "Ошибок и подсказок: {$count}.",

  findBetter: "Найдите ход лучше, чем {$move}.",
  findBetterFor: `Найдите ${asSide()} ход лучше, чем {$move}.`,
  wasInaccuracy: "В партии ход {$move} был неточностью.",
  wasMistake: "В партии ход {$move} был ошибкой.",
  wasBlunder: "В партии ход {$move} был зевком.",
  isInaccuracy: "{$move} — неточность.",
  isMistake: "{$move} — ошибка.",
  isBlunder: "{$move} — зевок.",
  cannotJudge: "Ход {$move} компьютер оценить не может.",
  isClose: "{$move} — неплохо, но есть ход лучше.",
  runsInto: "На {$move} последует {$replies}.",
  found: "Верно, {$move}",
  bestIs: "Лучший ход — {$move}",
  asGoodAs: "Это не хуже, чем {$move}.",
};
