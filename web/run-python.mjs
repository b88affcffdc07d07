// Runs a Python script under Pyodide. Usage: node run-python.mjs SCRIPT WORKING_DIRECTORY
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const [script, workingDirectory] = process.argv.slice(2);
// A fixed hash seed makes the output reproducible.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", workingDirectory);
pyodide.FS.chdir("/work");
try {
  pyodide.runPython(await readFile(script, "utf8"));
} catch (error) {
  // Node would otherwise print the source line that threw, which is a megabyte long.
  console.error(error.message);
  process.exitCode = 1;
}
