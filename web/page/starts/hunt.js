// The script of a page of hunt.

import { HuntView } from "../../board/hunt.js";
import { start } from "../main.js";

void start(HuntView);
