// The admin panel. Home Assistant creates the element, and sets its properties.
import { render } from "preact";
import { loadElements } from "./ha-element";
import { type Hass, HostContext, hostOf, type LiveHass } from "./host";
import { Panel } from "./panel";

const TAG = "justai-display-panel";

class PanelElement extends HTMLElement {
  private readonly root = this.attachShadow({ mode: "open" });
  private properties: Partial<Properties> = {};
  private drawn = "";
  private live: LiveHass | undefined;

  /** Home Assistant calls this for every change of state in the house, so most calls draw nothing. */
  setProperties(changed: Partial<Properties>): void {
    this.properties = { ...this.properties, ...changed };
    this.draw();
  }

  connectedCallback(): void {
    this.draw();
  }

  disconnectedCallback(): void {
    this.drawn = "";
    render(null, this.root);
  }

  private draw(): void {
    const { hass, narrow, route, panel } = this.properties;
    if (!this.isConnected || !hass || !route || !panel) return;
    this.live ??= { hass, elements: new Set(), loaded: loadElements(this) };
    this.live.hass = hass;
    for (const element of this.live.elements) element.hass = hass;

    const hasMenuButton = Boolean(narrow) || hass.dockedSidebar === "always_hidden";
    const wanted = [
      hass.language,
      hass.themes.darkMode,
      hass.connected,
      hass.config.state,
      hasMenuButton,
      route.path,
    ].join();
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    this.style.colorScheme = hass.themes.darkMode ? "dark" : "light";
    render(
      <HostContext.Provider value={hostOf(this.live, panel.config.static_url, route.prefix)}>
        <Panel path={route.path} hasMenuButton={hasMenuButton} />
      </HostContext.Provider>,
      this.root,
    );
  }
}

interface Properties {
  hass: Hass;
  narrow: boolean;
  route: { prefix: string; path: string };
  panel: { config: { static_url: string } };
}

// After an update, a tab that stayed open loads this script a second time.
if (!customElements.get(TAG)) customElements.define(TAG, PanelElement);
