// The parts of the app that are fetched only when they are needed.

/** A failure that need not happen again. Only an error's name and message come out of a worker. */
export class PassingError extends Error {
  name = "PassingError";
}

export const NOT_FETCHED = "part of the app could not be fetched";

/** It has a "failure" each time that a part does not come. The site may have a new version by then. */
export const fetchFailures = new EventTarget();

export function notFetched(cause?: unknown): PassingError {
  fetchFailures.dispatchEvent(new Event("failure"));
  return new PassingError(navigator.onLine ? NOT_FETCHED : `${NOT_FETCHED}, so reload when you are online`, {
    cause,
  });
}

/** Each browser has its own words for a failure to fetch, so they are replaced. */
export function fetched<Part>(loading: Promise<Part>): Promise<Part> {
  return loading.catch((cause) => Promise.reject(notFetched(cause)));
}

const files = new Map<string, Promise<Uint8Array>>();

/** A packed file of the app's, which is fetched and unpacked once, unless that fails. */
export function fetchedOnce(address: string, unpack: (bytes: Uint8Array) => Uint8Array): Promise<Uint8Array> {
  const fetchFile = async (): Promise<Uint8Array> => {
    const response = await fetched(fetch(address));
    if (!response.ok) throw new PassingError(NOT_FETCHED);
    return unpack(new Uint8Array(await response.arrayBuffer()));
  };
  const coming = files.get(address) ?? fetchFile();
  files.set(address, coming);
  coming.catch(() => files.delete(address));
  return coming;
}
