// Home Assistant's own pickers and editor, which it loads only with its own pages.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Hass, useHost } from "./host";

interface Router extends HTMLElement {
  routerOptions: { routes: Record<string, { load(): Promise<unknown> }> };
}

export type HaElement = HTMLElement & { hass?: Hass };

/** There is no public way. The automation editor, under Settings, brings all that we use. */
export async function loadElements(panel: HTMLElement): Promise<void> {
  await panel.closest<Router>("partial-panel-resolver")?.routerOptions.routes.config?.load();
  const settings = document.createElement("ha-panel-config") as Router;
  await settings.routerOptions.routes.automation?.load();
}

interface Props<Value> {
  tag: "ha-selector" | "ha-code-editor";
  properties: object;
  onChange(value: Value): void;
  elementRef?: { current: HaElement | null };
}

export function FromHa<Value>({ tag, properties, onChange, elementRef }: Props<Value>) {
  const { live, texts } = useHost();
  const place = useRef<HTMLDivElement>(null);
  const [element, setElement] = useState<HaElement | "missing">();
  const latest = useRef(onChange);
  latest.current = onChange;

  useLayoutEffect(() => {
    const create = () =>
      setElement(customElements.get(tag) ? document.createElement(tag) : "missing");
    live.loaded.then(create, create);
  }, []);

  useLayoutEffect(() => {
    if (typeof element === "object") Object.assign(element, properties);
  });

  useLayoutEffect(() => {
    if (typeof element !== "object") return;
    element.hass = live.hass;
    element.addEventListener("value-changed", (event) =>
      latest.current((event as CustomEvent<{ value: Value }>).detail.value),
    );
    live.elements.add(element);
    place.current?.appendChild(element);
    if (elementRef) elementRef.current = element;
    return () => void live.elements.delete(element);
  }, [element]);

  if (element === "missing") return <p class="alert error">{texts.elementMissing}</p>;
  return <div ref={place} class={tag} />;
}
