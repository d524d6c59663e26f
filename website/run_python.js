/** Runs a script in Pyodide, in a folder of this machine: `deno run … PYODIDE FOLDER SCRIPT`. */

const { args } = Reflect.get(globalThis, "Deno");
const { loadPyodide } = await import(`file://${args[0]}/pyodide.mjs`);
const python = await loadPyodide({ indexURL: args[0] });
python.mountNodeFS("/work", args[1]);
python.runPython(
  `import os, runpy; os.chdir("/work"); runpy.run_path("${args[2]}", run_name="__main__")`,
);

export {};
