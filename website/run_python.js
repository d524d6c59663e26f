/** Runs FOLDER/script.py in Pyodide, outside a browser: `deno run … PYODIDE STDLIB FOLDER`. */

const [indexURL, stdLibURL, folder] = Reflect.get(globalThis, "Deno").args;
// A path may hold `#`, so it must be escaped before it can be imported.
const { pathToFileURL } = Reflect.get(globalThis, "process").getBuiltinModule("node:url");
/** @param {string} name */
const importFromPyodide = (name) => import(pathToFileURL(`${indexURL}/${name}`).href);

const { loadPyodide } = await importFromPyodide("pyodide.mjs");
const { default: createPyodideModule } = await importFromPyodide("pyodide.asm.mjs");
const python = await loadPyodide({ indexURL, stdLibURL, createPyodideModule });
python.mountNodeFS("/work", folder);
python.runPython(`
import os, sys
os.chdir("/work")
sys.dont_write_bytecode = True
with open("script.py", encoding="utf-8") as script:
    exec(compile(script.read(), "script.py", "exec"))
`);

export {};
