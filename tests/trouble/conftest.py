from dataclasses import replace

import pytest

from bedside.bundle import CLASSES, TROUBLE, Classes, Manifest, seal
from bedside.trouble.models import Condition, Rule, Rules, TroubleFile


def if_then(feature, above, value, chance):
    rule = Rule(conditions=(Condition(feature=feature, above=above, value=value),), chance=chance)
    return Rules(rules=(rule,), otherwise=0.02)


@pytest.fixture(scope="module")
def case(shipped, tmp_path_factory):
    """Back pain, with models whose answers are plain: a turn of confidence 0.8 or less is doubtful."""
    folder, original = tmp_path_factory.mktemp("bundle"), shipped["back_pain"]
    turn, interview = if_then("confidence", False, 0.8, 0.6), if_then("mean risk, %", True, 25, 0.9)
    (folder / TROUBLE).write_text(TroubleFile(turn=turn, check_above=0.3, interview=interview).model_dump_json())
    keys = {question.key for question in original.questions.values()} - {"do you have any pets"}
    (folder / CLASSES).write_text(Classes(keys=tuple(keys)).model_dump_json())
    seal(folder, Manifest(recipe="quick", seed=0))
    return replace(original, bundle=folder)
