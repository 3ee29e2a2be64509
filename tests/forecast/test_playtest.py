from tooling import playtest


def test_the_page_is_up_to_date():
    assert playtest.PAGE.read_text(encoding="utf-8") == playtest.page(), "Run build.py playtest."


def test_only_initiative_and_other_actions_go_unexercised():
    page = playtest.PAGE.read_text(encoding="utf-8")
    (idle,) = (line for line in page.splitlines() if line.startswith("No forecast here exercises"))
    assert {name.rpartition("/")[2] for name in idle.split("`")[1::2]} == {"initiative", "action"}


def test_the_page_is_shorter_than_the_first_release_s():
    assert playtest.PAGE.stat().st_size < 6754
