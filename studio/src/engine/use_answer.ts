// An answer from Python that follows the project.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { project } from "../project/current";
import { ask } from "./python";

export interface Answer<Value> {
  /** The last one that came. It stays while the next is worked out, and when that is refused. */
  value?: Value;
  refusal?: string;
  isWaiting: boolean;
}

/** With no keywords, nothing is asked. */
export function useAnswer<Value>(request: string, keywords: object | null): Answer<Value> {
  const answer = useSignal<Answer<Value>>({ isWaiting: true });
  useEffect(() => {
    let isWanted = true;
    const hear = (news: Partial<Answer<Value>>) =>
      isWanted && (answer.value = { value: answer.peek().value, isWaiting: false, ...news });
    hear(keywords ? { isWaiting: true } : { value: undefined });
    if (keywords)
      ask<Value>(request, keywords).then(
        (value) => hear({ value }),
        ({ message }) => hear({ refusal: message }),
      );
    return () => void (isWanted = false);
  }, [request, JSON.stringify(keywords), project.value?.files]);
  return answer.value;
}
