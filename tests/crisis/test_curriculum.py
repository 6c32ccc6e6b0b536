from dataclasses import asdict

import pytest

from trustgym import Curriculum


def after(curriculum, *rewards):
    return [curriculum.record(reward) for reward in rewards][-1]


@pytest.mark.parametrize(("level", "threshold"), [(1, 0.15), (2, 0.25), (3, 0.35)])
def test_a_level_unlocks_above_its_threshold_over_ten_episodes(level, threshold):
    assert after(Curriculum(level), *[threshold - 0.001] * 30) == level
    assert after(Curriculum(level), *[1.0] * 9) == level
    assert after(Curriculum(level), *[threshold + 0.001] * 10) == level + 1


def test_only_the_last_ten_episodes_of_the_present_level_count():
    curriculum = Curriculum()
    assert after(curriculum, *[-1.0] * 20, *[0.2] * 10) == 2
    assert [curriculum.record(1.0, level=1) for _ in range(10)][-1] == 2
    assert after(curriculum, *[1.0] * 9) == 2
    assert after(curriculum, *[1.0] * 50) == 4


def test_it_resumes_from_a_checkpoint():
    curriculum = Curriculum()
    after(curriculum, *[0.5] * 19)
    assert Curriculum(**asdict(curriculum)).record(0.5) == 3


@pytest.mark.parametrize(
    "misuse", [lambda: Curriculum(5), lambda: Curriculum(window=0), lambda: Curriculum().record(float("nan"))]
)
def test_bad_input_is_refused(misuse):
    with pytest.raises(ValueError, match=r"level|window|reward"):
        misuse()
