// The parts of the app that are fetched only when they are needed.

/** A failure that need not happen again. Only an error's name and message come out of a worker. */
export class PassingError extends Error {
  name = "PassingError";
}

export const NOT_FETCHED = "part of the app could not be fetched, so reload when you are online";

/** Each browser has its own words for a failure to fetch, so they are replaced. */
export function fetched<Part>(loading: Promise<Part>): Promise<Part> {
  return loading.catch((cause) => Promise.reject(new PassingError(NOT_FETCHED, { cause })));
}
