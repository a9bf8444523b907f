# Loads and calls the reader's program. Values cross to JavaScript as JSON.
# python.js provides show, show_last and LONGEST_SEQUENCE.

import ast
import builtins
import collections
import collections.abc
import enum
import io
import itertools
import json
import math
import numbers
import random
import sys
import traceback
import types

Monster = collections.namedtuple("Monster", ("heads", "tails", "wings", "legs"))
EXACT = 2**53
USUAL_DEPTH = sys.getrecursionlimit()


class NoInput(BaseException):
    pass


class Output(io.TextIOBase):
    def write(self, text):
        show(text)
        return len(text)


def refuse_input(prompt=""):
    raise NoInput


USUAL_BUILTINS = {**vars(builtins), "input": refuse_input}
KINDS = {RecursionError: "recursion", MemoryError: "memory", ModuleNotFoundError: "module", NoInput: "input"}

notebook = None
function = None
takes_monster = False
# Each cell has a file name of its own, so that it is not blamed for a line of another.
file_name = ""
CELL = "cell "


def begin():
    """Undoes what an earlier program may have changed, and returns a module for this one."""
    vars(builtins).update(USUAL_BUILTINS)
    sys.setrecursionlimit(USUAL_DEPTH)
    random.seed()
    sys.stdout = sys.stderr = Output()
    sys.modules["__main__"] = types.ModuleType("__main__")
    return sys.modules["__main__"]


def is_clean_exit(error):
    return isinstance(error, SystemExit) and not error.code


def plain(value):
    """As JSON that is equal for equal values. Anything that is not plain data is marked."""
    if isinstance(value, enum.Enum):
        return plain(value.value)
    if isinstance(value, int):
        return value if -EXACT < value < EXACT else hex(value)
    if isinstance(value, numbers.Number) and not isinstance(value, complex) and math.isfinite(value):
        if value == int(value):
            return plain(int(value))
        return float(value) if value == float(value) else "%d/%d" % value.as_integer_ratio()
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, collections.abc.Mapping):
        return plain(value.items())
    if isinstance(value, collections.abc.Set):
        return {"set": sorted(map(plain, value), key=in_order)}
    if isinstance(value, collections.abc.Iterable):
        return [plain(item) for item in itertools.islice(value, LONGEST_SEQUENCE)]
    if hasattr(value, "__dataclass_fields__"):
        return plain(getattr(value, name) for name in value.__dataclass_fields__)
    return {"odd": repr(value)}


def in_order(item):
    return json.dumps(item).replace("false", "0").replace("true", "1")


def failure(error, index=None):
    kind = KINDS.get(type(error), "error")
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    lines = [line for file, line in places if file == file_name]
    file, line = next((place for place in reversed(places) if place[0].startswith(CELL)), (file_name, 0))
    origin = None if file == file_name else {"cell": int(file.removeprefix(CELL)), "line": line}
    if kind == "module":
        message = error.name
    elif isinstance(error, SyntaxError) and error.filename == file_name:
        message, lines = f"{type(error).__name__}: {error.msg}", [error.lineno]
    elif kind == "error":
        # This form adds "Did you mean…?"
        message = "".join(traceback.TracebackException.from_exception(error).format_exception_only()).strip()
    else:
        message = ""
    fault = {"kind": kind, "message": message, "lines": lines[:-100:-1], "origin": origin, "index": index}
    return json.dumps({"fault": fault})


def world(look, note_call):
    known = {}

    def look_up(monster):
        if not (isinstance(monster, tuple) and len(monster) == len(Monster._fields)):
            raise TypeError(f"{monster!r} is not a monster")
        if monster not in known:
            counts = "%d,%d,%d,%d" % monster
            is_dead, swings = json.loads(look(counts))
            known[monster] = is_dead, [(move, Monster(*after)) for move, after in swings], counts
        return known[monster]

    def swings(monster):
        _, swings, counts = look_up(monster)
        note_call(counts)
        return list(swings)

    return {"Monster": Monster, "swings": swings, "dead": lambda monster: look_up(monster)[0]}


def load(text, name, look=None, note_call=None):
    global function, takes_monster, file_name
    program, file_name = vars(begin()), "program"
    function, takes_monster = None, bool(look)
    program.update(world(look, note_call) if look else {})
    try:
        exec(compile(text, file_name, "exec"), program)
    except BaseException as error:
        if not is_clean_exit(error):
            return failure(error)
    function = program.get(name)
    return json.dumps({} if callable(function) else {"fault": {"kind": "undefined"}})


def call(inputs):
    outputs = []
    try:
        for values in json.loads(inputs):
            arguments = [Monster(*values[0])] if takes_monster else values
            outputs.append(plain(function(*arguments)))
    except BaseException as error:
        return failure(error, len(outputs))
    return json.dumps({"outputs": outputs})


def run_cell(text, place):
    global notebook, file_name
    sys.modules["__main__"] = notebook = notebook if place > 0 else begin()
    program, file_name = vars(notebook), f"{CELL}{place + 1}"
    try:
        tree = ast.parse(text, file_name)
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, file_name, "exec"), program)
        value = last and eval(compile(ast.Expression(last.value), file_name, "eval"), program)
        if value is not None:
            show_last(repr(value))
    except BaseException as error:
        if not is_clean_exit(error):
            return failure(error)
    return "{}"
