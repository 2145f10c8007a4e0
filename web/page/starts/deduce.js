// The script of a page of deduce.

import { DeduceView } from "../../board/deduce.js";
import { start } from "../main.js";

void start(DeduceView);
