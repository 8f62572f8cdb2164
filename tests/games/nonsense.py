"""Commands of the right shape and no sense, for any game."""

from functools import cache

from msgspec import inspect, structs

_NUMBERS = (-1, 0, -(2**31), 2**31, 10**6)
_FRACTIONS = (-0.0, 0.5, -1e-300, 1e308, float("inf"), float("-inf"), float("nan"))
_TEXTS = ("", "no such thing", "x" * 500, "two\nlines", "{gap}", "\0", "\ud800")

_type_info = cache(inspect.type_info)


def invent(command_type, random):
    return _value(_type_info(command_type), random)


def garble(command, random):
    """A real command with one field changed."""
    fields = _type_info(type(command)).fields
    if not fields:
        return command
    field = random.choice(fields)
    return structs.replace(command, **{field.name: _value(field.type, random)})


def _value(kind, random):
    match kind:
        case inspect.UnionType(types=types):
            return _value(random.choice(types), random)
        case inspect.StructType(cls=cls, fields=fields):
            return cls(**{field.name: _value(field.type, random) for field in fields})
        case inspect.VarTupleType(item_type=item):
            return tuple(_value(item, random) for _ in range(random.randrange(4)))
        case inspect.ListType(item_type=item):
            return [_value(item, random) for _ in range(random.randrange(4))]
        case inspect.NamedTupleType(cls=cls, fields=fields):
            return cls(*(_value(field.type, random) for field in fields))
        case inspect.Metadata(type=inner):
            return _value(inner, random)
        case inspect.TupleType(item_types=items):
            return tuple(_value(item, random) for item in items)
        case inspect.DictType(key_type=key, value_type=value):
            return {_value(key, random): _value(value, random) for _ in range(random.randrange(4))}
    return _single(kind, random)


def _single(kind, random):
    match kind:
        case inspect.IntType():
            return random.choice((random.randrange(12), random.randrange(1000), random.choice(_NUMBERS)))
        case inspect.FloatType():
            return random.choice((random.random(), random.uniform(-1000, 1000), random.choice(_FRACTIONS)))
        case inspect.EnumType(cls=cls):
            return random.choice(list(cls))
        case inspect.StrType():
            return random.choice(_TEXTS)
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.LiteralType(values=values):
            return random.choice(values)
        case inspect.NoneType():
            return None
    raise TypeError(f"no nonsense is known for {kind}")
