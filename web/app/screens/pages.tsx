// The screens around the games. They are fetched after today's daily, which needs none of them.

import "../pages.css";
import { type PageRoute } from "../routes";
import { Licences } from "./licences";
import { Menu } from "./menu";
import { MyGames } from "./my-games";
import { NewBoard } from "./new-board";
import { PastDailies } from "./past-dailies";
import { SavedGames } from "./saved-games";
import { Statistics } from "./statistics";

export function Pages({ route }: { route: PageRoute }) {
  switch (route.kind) {
    case "menu":
      return <Menu />;
    case "new":
      return <NewBoard rules={route.choice} />;
    case "past":
      return <PastDailies rules={route.choice === "hunt" ? "hunt" : "deduce"} />;
    case "statistics":
      return <Statistics />;
    case "games":
      return <MyGames />;
    case "saves":
      return <SavedGames file={route.file} />;
    case "licences":
      return <Licences />;
  }
}
