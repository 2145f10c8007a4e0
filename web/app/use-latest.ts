// Runs slow work on an input that keeps changing, one run at a time and always on the latest.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Latest<Input, Output> {
  /** The last run that ended well. It goes on showing while the next is under way. */
  done?: { input: Input; output: Output };
  /** Whether that run was on the present input. */
  isCurrent: boolean;
  /** Why the last run failed, if it did. */
  failure?: Failure;
}

export interface Failure {
  cause: unknown;
  retry: () => void;
  /** The label of `retry`, if it does something else first. */
  remedy?: string;
}

/** The input is compared by identity. With none, there is no work and no result. */
export function useLatest<Input, Output>(
  input: Input | undefined,
  work: (input: Input) => Promise<Output>,
): Latest<Input, Output> {
  const [state, setState] = useState<Omit<Latest<Input, Output>, "isCurrent">>({});
  const queue = useRef({ wanted: input, isBusy: false }).current;

  const run = async (): Promise<void> => {
    const taken = queue.wanted;
    if (taken === undefined) return setState({});
    if (queue.isBusy) return;
    queue.isBusy = true;
    try {
      setState({ done: { input: taken, output: await work(taken) } });
    } catch (cause) {
      setState(({ done }) => ({ done, failure: { cause, retry: run } }));
    }
    queue.isBusy = false;
    if (queue.wanted !== taken) await run();
  };
  // An ordinary effect waits for a frame, and several of these follow one another.
  useLayoutEffect(() => {
    queue.wanted = input;
    void run();
  }, [input]);
  useLayoutEffect(() => () => void (queue.wanted = undefined), []);

  if (input === undefined) return { isCurrent: false };
  return { ...state, isCurrent: state.done?.input === input };
}
