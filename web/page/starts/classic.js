// The script of a page of classic.

import { DigView } from "../../board/dig.js";
import { start } from "../main.js";

void start(DigView);
