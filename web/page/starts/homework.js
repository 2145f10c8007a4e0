// The script that a page of homework has before that of its rules. It is built apart, so that other pages stay small.

import { homeworkOf } from "../../board/homework/hand-in.js";
import { translations } from "../../board/words.js";

window.pageHomework = (game, player, texts) => {
  for (const pair of texts) translations.set(...pair);
  return homeworkOf(game, player);
};
