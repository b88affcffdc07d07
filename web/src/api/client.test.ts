import { afterEach, expect, test, vi } from "vitest";
import { transport } from "#transport";
import { request } from "./client";
import { RequestError, toRequestError } from "./errors";

const send = vi.spyOn(transport, "request");
const fetchSkills = () => request("GET /api/skills", {});

afterEach(() => {
  vi.useRealTimers();
});

test("a request has its path parameters, query, body and token", async () => {
  send.mockResolvedValue(Response.json({ sheets: [] }));
  const input = { code: "A/B", query: { game: 2 }, body: { sums: null }, token: "secret" };
  expect(await request("POST /api/classes/{code}/worksheets", input)).toEqual({ sheets: [] });
  expect(send).toHaveBeenLastCalledWith(
    "api/classes/A%2FB/worksheets?game=2",
    expect.objectContaining({ method: "POST", body: '{"sums":null}', token: "secret" }),
  );
});

test("a null query value is omitted, and a GET has no body", async () => {
  send.mockResolvedValue(Response.json({}));
  await request("GET /api/classes/{code}/debrief", { code: "A", query: { game: null } });
  expect(send).toHaveBeenLastCalledWith(
    "api/classes/A/debrief",
    expect.objectContaining({ method: "GET", body: undefined }),
  );
});

test.each([
  ["busy", true],
  ["storage-away", true],
  ["no-such-table", false],
  ["too-many-lessons", false],
  ["a-code-of-one-game", false],
])("the error %s is retryable: %s", async (code, retryable) => {
  const body = { code, reason: "Why", details: { most: 3 } };
  send.mockResolvedValue(Response.json(body, { status: 400 }));
  await expect(fetchSkills()).rejects.toMatchObject({ ...body, retryable });
});

test.each([
  ["a network failure", () => Promise.reject(new TypeError("Failed to fetch"))],
  ["a proxy's error page", async () => new Response("<html>", { status: 502 })],
  ["a proxy's JSON error", async () => Response.json({ message: "Down" }, { status: 502 })],
  ["a captive portal", async () => new Response("<html>")],
])("%s is unreachable", async (_, respond) => {
  send.mockImplementation(respond);
  await expect(fetchSkills()).rejects.toMatchObject({ code: "unreachable", retryable: true });
});

test("a request times out after a minute", async () => {
  vi.useFakeTimers();
  send.mockImplementation(
    (_, { signal }) => new Promise((_, reject) => signal?.addEventListener("abort", reject)),
  );
  const result = fetchSkills().catch((error) => error.code);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await result).toBe("unreachable");
});

test("only an unexpected exception is logged", () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  toRequestError(new RequestError("busy"));
  const bug = new TypeError("x is undefined");
  expect(toRequestError(bug).code).toBe("unreachable");
  expect(log.mock.calls).toEqual([["Unexpected error", bug]]);
});
