// The typed HTTP client. `Requests` and `Responses` are generated from the backend's route table.
import { transport } from "#transport";
import { RequestError } from "./errors";
import type { Requests } from "./requests.generated";
import type { Responses } from "./wire.generated";

export type { Requests, Responses };

const REQUEST_TIMEOUT_SECONDS = 60;

/** A method and a path template, such as "GET /api/tables/{code}". */
export type RouteKey = keyof Requests;

/** A route whose response is JSON. */
export type JsonRouteKey = keyof Responses;

interface AnyInput {
  query?: object;
  body?: unknown;
  token?: string | null;
}

/** Fills the route's path parameters from `input`, and omits null and undefined query values. */
export function buildRequest(route: RouteKey, input: AnyInput) {
  const [method = "", template = ""] = route.split(" /");
  const path = template.replace(/{(\w+)}/g, (_, name) =>
    encodeURIComponent(Reflect.get(input, name)),
  );
  const parameters = Object.entries(input.query ?? {}).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  const url = parameters.length ? `${path}?${new URLSearchParams(parameters)}` : path;
  return { url, method, body: JSON.stringify(input.body), token: input.token };
}

/** Converts a network failure, or a body that is not the backend's, to `unreachable`. */
export function throwUnreachable(): never {
  throw new RequestError("unreachable");
}

/** Resolves to a successful response, or else rejects with a `RequestError`. */
export async function fetchResponse<Route extends RouteKey>(
  route: Route,
  input: Requests[Route],
): Promise<Response> {
  const { url, ...options } = buildRequest(route, input);
  const abortController = new AbortController();
  const timer = setTimeout(() => abortController.abort(), REQUEST_TIMEOUT_SECONDS * 1000);
  try {
    const response = await transport
      .request(url, { ...options, signal: abortController.signal })
      .catch(throwUnreachable);
    if (response.ok) return response;
    const { code = "unreachable", reason, details } = await response.json().catch(throwUnreachable);
    throw new RequestError(code, reason, details);
  } finally {
    clearTimeout(timer);
  }
}

export async function request<Route extends JsonRouteKey>(
  route: Route,
  input: Requests[Route],
): Promise<Responses[Route]> {
  const response = await fetchResponse(route, input);
  return response.json().catch(throwUnreachable);
}
