import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Revision } from "../connection/messages";
import type { Session } from "../connection/session";

/** What components need from the presentation that they are in. */
export interface Stage {
  session: Session;
  presentationId: string;
  /** Changes when other content takes the presentation's id. */
  arrival: number;
  /** The revision that is on the screen now. */
  seen: { current: Revision };
  /** Called once the type size is settled, for those that draw at an exact size in pixels. */
  fitListeners: Set<() => void>;
}

export const StageContext = createContext<Stage | null>(null);

export function useStage(): Stage {
  return useContext(StageContext) as Stage;
}
