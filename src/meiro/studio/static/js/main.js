import { read } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { icon } from "./lib/icons.js";
import { readAddress, Settings } from "./lib/settings.js";
import { titled } from "./lib/words.js";
import { bookScreen } from "./screens/book.js";
import { drawScreen } from "./screens/draw.js";
import { makeScreen } from "./screens/make.js";
import { openScreen } from "./screens/open.js";
import { playScreen } from "./screens/play.js";
import { watchScreen } from "./screens/watch.js";
import { iconButton } from "./ui/fields.js";
import { Stage } from "./ui/stage.js";

// Each screen fills a stage, and returns the controls for the panel beside it.
const SCREENS = new Map([
  ["watch", [watchScreen, "watch"]],
  ["make", [makeScreen, "make"]],
  ["draw", [drawScreen, "draw"]],
  ["open", [openScreen, "open"]],
  ["play", [playScreen, "flag"]],
  ["book", [bookScreen, "book"]],
]);

const main = document.querySelector("main");
const links = [...SCREENS].map(([name, [, picture]]) =>
  h("a", { href: `#/${name}` }, icon(picture), h("span", titled(name))),
);
let leaving = new AbortController();

function openAddress(menu) {
  const [asked, values] = readAddress();
  const name = SCREENS.has(asked) ? asked : "watch";
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const isOld = values.version && Number(values.version) !== menu.version;
  const settings = new Settings(name, { ...values, version: menu.version }, signal);
  const stage = new Stage();
  const controls = SCREENS.get(name)[0]({ settings, stage, menu, signal });
  const warning = isOld && h("p.group.aside", "Another version of Meiro made this address, so its maze may differ.");
  stage.element.classList.add(name);
  main.replaceChildren(stage.element, h("aside.panel", { "aria-label": "Settings" }, warning, controls));
  document.title = `${titled(name)} · Meiro`;
  for (const link of links) link.setAttribute("aria-current", link.hash === `#/${name}` ? "page" : "false");
}

function followShade() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    document.documentElement.dataset.shade = localStorage.getItem("shade") ?? (system.matches ? "dark" : "light");
    dispatchEvent(new Event("shade"));
  };
  system.addEventListener("change", apply);
  apply();
  return iconButton("shade", "Light or dark", () => {
    const wantsDark = document.documentElement.dataset.shade !== "dark";
    if (wantsDark === system.matches) localStorage.removeItem("shade");
    else localStorage.setItem("shade", wantsDark ? "dark" : "light");
    apply();
  });
}

document.querySelector("nav").append(...links);
document.querySelector(".rail").append(followShade());
try {
  const menu = await read("menu");
  addEventListener("hashchange", () => openAddress(menu));
  openAddress(menu);
} catch (error) {
  main.replaceChildren(h("p.notice.problem", { role: "alert" }, error.message));
}
