# Runs in Pyodide during the build, once it has imported all that a reader's worker will.
# Compiling those modules is most of Python's start-up, so the library gets their bytecode instead.

import importlib.util
import marshal
import sys
import zipfile

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
# No flags, and no time or size of a source to check against.
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}

with zipfile.ZipFile(LIBRARY) as sources, zipfile.ZipFile("/precompiled.zip", "w") as library:
    for entry in sources.infolist():
        path, content = f"{LIBRARY}/{entry.filename}", sources.read(entry)
        if path in imported:
            entry.filename += "c"
            content = HEADER + marshal.dumps(compile(content, path, "exec"))
        library.writestr(entry, content, compresslevel=9)
