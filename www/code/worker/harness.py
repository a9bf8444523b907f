# Loads and calls the reader's program. Values cross to JavaScript as JSON.

import builtins
import collections
import io
import json
import sys

Monster = collections.namedtuple("Monster", ("heads", "tails", "wings", "legs"))
EXACT = 2**53
program = {}

# MicroPython's deque must be given a length, which no textbook does.
bounded_deque = collections.deque
collections.deque = lambda items=(), maxlen=100000: bounded_deque(items, maxlen)

import_anything = builtins.__import__


def import_python_only(name, *rest):
    if name in ("js", "jsffi"):
        raise ImportError("no module named '%s'" % name)
    return import_anything(name, *rest)


builtins.__import__ = import_python_only


def plain(value):
    """As JSON that is equal for equal values. Anything that is not plain data is marked."""
    if isinstance(value, int):
        return value if -EXACT < value < EXACT else str(value)
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, float) and value - value == 0:
        return value
    if isinstance(value, (list, tuple, range, bytes)):
        return [plain(item) for item in value]
    if isinstance(value, (set, frozenset, dict)):
        items = value.items() if isinstance(value, dict) else value
        return {"set": sorted(json.dumps(plain(item)) for item in items)}
    return {"odd": repr(value)}


def failure(error, index=None):
    traceback = io.StringIO()
    sys.print_exception(error, traceback)
    return json.dumps({"traceback": traceback.getvalue(), "index": index})


def world(look, note_call):
    known = {}

    def look_up(monster):
        if not isinstance(monster, Monster):
            raise TypeError("%r is not a monster" % (monster,))
        if monster not in known:
            counts = "%d,%d,%d,%d" % tuple(monster)
            is_dead, swings = json.loads(look(counts))
            known[monster] = is_dead, [(move, Monster(*after)) for move, after in swings], counts
        return known[monster]

    def swings(monster):
        _, swings, counts = look_up(monster)
        note_call(counts)
        return list(swings)

    return {"Monster": Monster, "swings": swings, "dead": lambda monster: look_up(monster)[0]}


def load(text, name, look=None, note_call=None):
    program.clear()
    program.update(world(look, note_call) if look else {}, __name__="__main__")
    try:
        exec(compile(text, "program", "exec"), program)
    except BaseException as error:
        return failure(error)
    return json.dumps({"isDefined": callable(program.get(name))})


def call(name, inputs, takes_monster):
    outputs = []
    try:
        for values in json.loads(inputs):
            arguments = [Monster(*values[0])] if takes_monster else values
            outputs.append(plain(program[name](*arguments)))
    except BaseException as error:
        return failure(error, len(outputs))
    return json.dumps({"outputs": outputs})
