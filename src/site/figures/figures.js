// <rkt-figure name="overlap">: a figure that the reader can drag. Whatever is inside the element,
// which is a still picture, stays on show until the figure is ready, and for good if it never is.
import { loadCore } from "./core.js";
import { deaths } from "./deaths.js";
import { html } from "./drawing.js";
import { grid } from "./grid.js";
import { overlap } from "./overlap.js";
import { Stage } from "./stage.js";
import { sweep } from "./sweep.js";
import { timeline } from "./timeline.js";

const FIGURES = new Map(Object.entries({ overlap, timeline, sweep, grid, deaths }));
const core = loadCore();

class Figure extends HTMLElement {
  async connectedCallback() {
    const name = this.getAttribute("name") ?? "";
    const setUp = FIGURES.get(name);
    if (!setUp) throw new Error(`there is no figure called "${name}"`);
    if (this.shadowRoot) return;

    const still = html("slot");
    const style = html("link", {
      rel: "stylesheet",
      href: new URL("figures.css", import.meta.url).href,
    });
    const styled = new Promise((resolve) => style.addEventListener("load", resolve));
    this.attachShadow({ mode: "open" }).append(style, still);

    const [ask] = await Promise.all([core, styled]);
    const stage = new Stage();
    setUp(stage, ask);
    stage.redraw();
    still.replaceWith(stage.element);
  }
}

customElements.define("rkt-figure", Figure);
