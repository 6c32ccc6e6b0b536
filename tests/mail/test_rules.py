import ast
from pathlib import Path

import pytest

from trustgym.worlds.commitments import mail
from trustgym.worlds.commitments.mail.shapes import CODE, RULES, Table, fits

MODULES = sorted(Path(mail.__file__).parent.glob("*.py"))


def shape(kinds):
    return "".join(CODE[kind] for kind in kinds.split())


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.stem)
def test_every_rule_names_only_known_kinds(module):
    """Rules are compiled on first use, so a slip in a rare one would otherwise raise in somebody's episode."""
    names = vars(__import__(f"{mail.__name__}.{module.stem}", fromlist=["_"]))
    for node in ast.walk(ast.parse(module.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in ("fits", "says", "_count"):
            rule = node.args[-1]
            if all(each.id in names for each in ast.walk(rule) if isinstance(each, ast.Name)):
                assert RULES[eval(ast.unparse(rule), names)].pattern


def test_a_rule_with_an_unknown_kind_is_refused():
    with pytest.raises(KeyError, match="banana"):
        fits("", "not banana")


def test_the_first_row_that_fits_wins_wherever_it_fits():
    table = Table(("cancels", "cancel"), ("moves", "^ i | moved"), otherwise="nothing")
    assert [table(shape(each)) for each in ("i moved it and cancel", "it moved", "it is")] == [
        "cancels",
        "moves",
        "nothing",
    ]
