import { onlineManager } from "@tanstack/preact-query";
import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { transport } from "#transport";
import { RequestError } from "./errors";
import { useAction, useApiQuery, useAsync } from "./hooks";

const container = document.createElement("div");

const advanceTime = async (milliseconds = 0) => {
  await act(async () => void (await vi.advanceTimersByTimeAsync(milliseconds)));
};

/** Mounts a component that calls `useHook`, and records the result of each render. */
async function renderHook<Input, Result>(useHook: (input: Input) => Result, initialInput?: Input) {
  const results: Result[] = [];
  function Probe({ input }: { input: Input }) {
    results.push(useHook(input));
    return null;
  }
  const rerender = async (input: Input) => {
    await act(() => render(<Probe input={input} />, container));
    await advanceTime();
  };
  await rerender(initialInput as Input);
  return { results, rerender, getResult: () => results.at(-1) as Result };
}

beforeEach(() => {
  vi.useFakeTimers();
});

afterEach(() => act(() => render(null, container)));

test("a query retries a retryable error, even if the browser reports being offline", async () => {
  onlineManager.setOnline(false);
  const load = vi.fn().mockRejectedValueOnce(new RequestError("busy")).mockResolvedValue("loaded");
  const { getResult } = await renderHook(() => useAsync(load, []));
  expect(getResult()).toMatchObject({ data: undefined, error: { code: "busy" } });
  await advanceTime(2000);
  expect(getResult()).toMatchObject({ data: "loaded", error: undefined });
});

test("a query keeps its data while it retries, and drops it after a permanent error", async () => {
  const load = vi.fn().mockResolvedValue("first");
  const { getResult, rerender } = await renderHook((key) => useAsync(load, [key]), 1);
  load.mockRejectedValue(new RequestError("unreachable"));
  await rerender(2);
  expect(getResult()).toMatchObject({ data: "first", isStale: true });
  load.mockRejectedValue(new RequestError("bad-token"));
  await advanceTime(60_000);
  expect(getResult()).toMatchObject({ data: undefined, error: { code: "bad-token" } });
  expect(load).toHaveBeenCalledTimes(3);
});

test("a query polls until its interval is false", async () => {
  let loadCount = 0;
  const refetchInterval = (count: number) => count < 3 && 1000;
  const { getResult } = await renderHook(() =>
    useAsync(async () => ++loadCount, [], { refetchInterval }),
  );
  await advanceTime(60_000);
  expect(getResult().data).toBe(3);
});

test("refetch supersedes a load that is in flight", async () => {
  const load = vi
    .fn()
    .mockReturnValueOnce(new Promise(() => {}))
    .mockResolvedValue("second");
  const { getResult } = await renderHook(() => useAsync(load, []));
  await act(() => getResult().refetch());
  await advanceTime();
  expect(getResult().data).toBe("second");
});

test("unmounting aborts a query and stops its retries", async () => {
  const load = vi.fn().mockRejectedValue(new RequestError("busy"));
  await renderHook(() => useAsync(load, []));
  await act(() => render(null, container));
  await advanceTime(60_000);
  expect(load.mock.calls.map(([signal]) => signal.aborted)).toEqual([true]);
});

test("no render shows the data of one token under another", async () => {
  vi.spyOn(transport, "request").mockImplementation(async (_, { token }) => Response.json(token));
  const { results, rerender, getResult } = await renderHook(
    (token) => [token, useApiQuery("GET /api/tables/{code}/games", { code: "A", token }).data],
    "ana",
  );
  await vi.waitFor(() => expect(getResult()).toEqual(["ana", "ana"]));
  await rerender("ben");
  await vi.waitFor(() => expect(getResult()).toEqual(["ben", "ben"]));
  expect(results.filter(([token, data]) => data && data !== token)).toEqual([]);
});

test("an action starts synchronously, ignores a second tap, and reports its error", async () => {
  const { promise, reject } = Promise.withResolvers();
  const action = vi.fn(() => promise);
  const { getResult } = await renderHook(useAction);
  await act(() => {
    getResult().run(action);
    getResult().run(action);
    expect(action).toHaveBeenCalledOnce();
  });
  expect(getResult().busy).toBe(true);
  reject(new RequestError("name-taken"));
  await advanceTime();
  expect(getResult()).toMatchObject({ busy: false, error: { code: "name-taken" } });
});
