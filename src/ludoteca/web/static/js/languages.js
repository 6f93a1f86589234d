// The export's front door leads on to the language last chosen, or else the browser's.
import { all, recall } from "./dom.js";

const links = all("a[hreflang]", HTMLAnchorElement);
const wishes = [recall("lang", ""), ...navigator.languages].map((tag) => tag.split("-")[0]);
const spoken = wishes.flatMap((wish) => links.filter((link) => link.hreflang === wish));
location.replace((spoken[0] ?? links[0]).href + location.search);
