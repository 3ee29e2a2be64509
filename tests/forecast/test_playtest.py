from tooling import playtest


def test_the_page_is_up_to_date():
    assert playtest.PAGE.read_text(encoding="utf-8") == playtest.page(), "Run build.py playtest."
