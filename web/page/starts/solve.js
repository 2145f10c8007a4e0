// The script of a page of solve.

import { SolveView } from "../../board/solve.js";
import { start } from "../main.js";

void start(SolveView);
