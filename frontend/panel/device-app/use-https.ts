import { useEffect, useState } from "preact/hooks";
import { type Refusal, useHost } from "../host";

export interface HttpsState {
  enabled: boolean;
  running: boolean;
  port: number;
  addresses: string[];
  fingerprint: string | null;
}

export interface Change {
  enabled?: boolean;
  port?: number;
  add_address?: string;
  remove_address?: string;
  new_authority?: boolean;
}

/** The listener's state, and the way to change it. */
export function useHttps() {
  const { connection } = useHost();
  const [state, setState] = useState<HttpsState>();
  const [refused, setRefused] = useState<{ change: Change; refusal: Refusal }>();

  const run = (command: "get" | "set", change: Change) => {
    setRefused(undefined);
    connection
      .sendMessagePromise<HttpsState>({ type: `justai_display/device_app/${command}`, ...change })
      .then(setState, (refusal) => setRefused({ change, refusal }));
  };
  useEffect(() => run("get", {}), []);

  return { state, refused, change: (change: Change) => run("set", change) };
}
