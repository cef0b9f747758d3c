import { useLayoutEffect, useState } from "preact/hooks";

/** Whether one of these events has happened within the last `ms`, and since `subject` changed. */
export function useRecently(types: string[], ms: number, subject?: string): boolean {
  const [isRecent, setRecent] = useState(false);
  useLayoutEffect(() => setRecent(false), [subject]);
  const listed = types.join();
  useLayoutEffect(() => {
    let timer = 0;
    const note = () => {
      setRecent(true);
      clearTimeout(timer);
      timer = setTimeout(() => setRecent(false), ms);
    };
    for (const type of listed.split(",")) addEventListener(type, note);
    return () => {
      clearTimeout(timer);
      for (const type of listed.split(",")) removeEventListener(type, note);
    };
  }, [listed, ms]);
  return isRecent;
}
