import { CAPABILITIES } from "../generated/components";
import type { ClientMessage } from "../generated/protocol";
import type { Feature } from "./feature";
import { isBlocked } from "./storage";
import { currentView } from "./visibility";

const EXTENSIONS = [
  "patch",
  "settings",
  "timers",
  "alarms",
  "home",
  "idle",
  "appearance",
  "priority",
  "waiting",
];

export function hello(token: string | null, language: string, features: Feature[]): ClientMessage {
  const capabilities: string[] = [...CAPABILITIES, "display.dimmable"];
  // Without storage, a reload would lose the pairing.
  if (!isBlocked()) capabilities.push("display.reloadable");
  const extensions = [...EXTENSIONS];
  for (const feature of features) {
    capabilities.push(...(feature.capabilities ?? []));
    extensions.push(...(feature.extensions ?? []));
  }
  return {
    type: "hello",
    token,
    language,
    user_agent: navigator.userAgent,
    capabilities,
    extensions,
    origin: location.origin,
    ...currentView(),
  };
}
