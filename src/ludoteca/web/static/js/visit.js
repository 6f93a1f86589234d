// On every page of a running site, the device and the server tell each other what they know.

import { sync } from "./sync.js";

// Once the page's own scripts have stored any seats that came in its address.
document.addEventListener("DOMContentLoaded", () => sync());
