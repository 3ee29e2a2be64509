"""What the page does before Python is there, and after the phone has killed it."""

from playwright.sync_api import expect

from tests.browser.audit import accessibility_faults, layout_faults
from tests.browser.screens import fights
from tests.browser.table import Table

COUNT_WAKE_LOCKS = """
window.wakeLocks = 0;
navigator.wakeLock.request = async () => {
  window.wakeLocks += 1;
  return Object.assign(new EventTarget(), { release: async () => { window.wakeLocks -= 1; } });
};
"""


def test_fighters_are_named_while_python_loads_and_typing_is_not_interrupted(newcomer, server):
    page = newcomer.page
    page.add_init_script(COUNT_WAKE_LOCKS)
    server.faults["*.wasm"] = "slow"
    page.goto(server.url)
    newcomer.button("Start", newcomer.game("AD&D")).click()
    expect(newcomer.dialog.get_by_role("progressbar")).to_be_visible()
    assert not accessibility_faults(page) + layout_faults(page)
    page.get_by_label("Second fighter").click()
    page.keyboard.type("Hob")

    server.let_through(10)
    newcomer.settle()
    page.keyboard.type("goblin\n")
    expect(newcomer.card("Hobgoblin")).to_be_visible()
    assert newcomer.names() == ["Brenna", "Hobgoblin"]

    assert page.evaluate("wakeLocks") == 1
    newcomer.menu("New fight")
    assert page.evaluate("wakeLocks") == 0


def test_the_last_screen_shows_before_python_and_takes_a_tap(newcomer, serve):
    server, page = serve(cacheable=False), newcomer.page
    newcomer.open(f"{server.url}#{fights.adnd('basic').to_link()}").move("Secure")
    server.faults["*.wasm"] = "slow"
    page.reload()
    face = newcomer.prompt.get_by_role("button", name="15", exact=True)
    face.click()
    expect(face).to_have_attribute("data-pending", "")
    expect(page.locator(".toast")).to_contain_text("Your tap will count")
    server.let_through(10)
    expect(newcomer.holds).to_contain_text("secure hold")

    # A stored screen that an older release wrote, or that is spoilt, is passed over.
    page.add_init_script("""
      const key = Object.keys(localStorage).find((name) => name.endsWith("/"));
      sessionStorage.setItem(key, '{"fight":');
      localStorage.setItem(key, '{"fight": {"id": "old", "moves": 3}}');
    """)
    expect(newcomer.reload().holds).to_contain_text("secure hold")


def test_a_page_killed_at_each_prompt_resumes_at_that_prompt(newcomer, server):
    table = newcomer.open(f"{server.url}#{fights.adnd().to_link()}").move("Grab")
    context = table.page.context
    for answer in ("Attack", 2, 15):
        asked, undo = table.question.inner_text(), table.bar.locator(".undo").inner_text()
        table.page.close()
        table = Table(context.new_page())
        # The stored screen must not stand in for the save.
        table.page.add_init_script("localStorage.clear()")
        table.open(server.url)
        assert table.question.inner_text() == asked
        assert table.bar.locator(".undo").inner_text() == undo
        if isinstance(answer, str):
            table.choose(answer)
        else:
            table.roll(answer)
    expect(table.holds).to_contain_text("basic hold")


def test_a_form_does_not_outlive_a_change_in_another_tab(newcomer, server):
    first = newcomer.open(f"{server.url}#{fights.adnd().to_link()}")
    second = Table(first.page.context.new_page()).open(server.url)
    first.open_card("Orc")
    second.open_card("Orc").fill("Amount", 7).tap("Damage")
    expect(first.dialog).to_have_count(0)
    expect(first.card("Orc").locator(".health b")).to_have_text("23")
