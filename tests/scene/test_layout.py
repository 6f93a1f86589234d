from ludoteca.scene.layout import fan_step


def test_a_fan_closes_up_only_when_it_must():
    assert [fan_step(count, 100, 40) for count in (0, 1, 3, 6)] == [40, 40, 40, 20]
