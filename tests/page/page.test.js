// In one process, so that each browser starts once.

import "./entry.js";
import "./files.js";
import "./history.js";
import "./pictures.js";
import "./plan.js";
import "./play.js";
import "./screens.js";
