import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Whether one of these events has happened within the last `ms`, and to the same `subject`. */
export function useRecently(types: string[], ms: number, subject = ""): boolean {
  const [touched, setTouched] = useState<string>();
  const current = useRef(subject);
  current.current = subject;
  const listed = types.join();
  useLayoutEffect(() => {
    let timer = 0;
    const note = () => {
      setTouched(current.current);
      clearTimeout(timer);
      timer = setTimeout(() => setTouched(undefined), ms);
    };
    for (const type of listed.split(",")) addEventListener(type, note);
    return () => {
      clearTimeout(timer);
      for (const type of listed.split(",")) removeEventListener(type, note);
    };
  }, [listed, ms]);
  return touched === subject;
}
