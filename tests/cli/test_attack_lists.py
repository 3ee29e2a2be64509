"""Typing a list of attacks at a terminal, and using one."""


def test_a_list_is_typed_without_quotes_and_an_attack_is_picked_by_name(clinch):
    edit = "edit Orc other_attacks=2 claws 1-6 seizes on 18, beak 2d6 hug=2d4\n"
    out = clinch("play", "adnd", typed=f"{edit}Orc attack using=claws\n18\n3\nOrc squeeze\n5\n").out
    assert "2 claws 1d6 seizes on 18, beak 2d6" in out
    assert "Orc has Brenna in a basic hold." in out
    assert "Orc hugs Brenna." in out
