"""A game master at the table: taps through the real page, and counts the taps.

Every method waits until the page has answered. Labels match by their start, in any case.
Typing a number, Enter included, counts as one tap.
"""

import re

from playwright.sync_api import expect

# Playwright would wait for the double-tap shield too, but it polls slowly.
UNSHIELDED = """async (element) => {
  const shield = document.getElementById("tap-shield");
  const box = element.getBoundingClientRect();
  const covered = () =>
    document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === shield;
  for (let waited = 0; covered() && waited < 1000; waited += 20) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}"""


FOLLOW_LINK = """(fragment) => new Promise((resolve) => {
  addEventListener("hashchange", () => resolve(), { once: true });
  location.hash = fragment;
})"""
LIVE = ".screen, .bar, .banners, .toast"


def starting(label):
    if isinstance(label, re.Pattern):
        return label
    return re.compile(r"^\s*" + re.escape(label).replace("/", r"\/"), re.IGNORECASE)


class Table:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.screen = page.locator(".screen")
        self.dialog = page.get_by_role("dialog")
        self.warning = page.get_by_role("alertdialog")
        self.prompt = page.locator("main.prompt")
        self.question = page.locator(".ask")
        self.needed = page.locator(".ask .need b")
        self.holds = page.locator(".lineup .arrow")
        self.result = page.locator(".last p, .result")
        self.message = page.locator(".message, .fault")
        self.bar = page.get_by_role("navigation")

    def open(self, url):
        self.page.goto(url)
        if "#c" in url:  # A player's card keeps its link in the address.
            expect(self.dialog).to_be_visible()
        else:
            expect(self.page).not_to_have_url(re.compile("#."))
        return self.settle()

    def load(self, encounter):
        """Open an `Encounter` by its link, in the page as it runs."""
        self.page.evaluate(FOLLOW_LINK, encounter.to_link())
        self.settle().discard()
        expect(self.page.locator(".message.error")).to_have_count(0)
        return self

    def discard(self):
        """Agree to drop what was typed, if the page is asking."""
        return self.tap("Discard", self.warning) if self.warning.count() else self

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Wait until Python has started and every request is answered and painted."""
        expect(self.page.locator("#app")).to_have_attribute("aria-busy", "false")
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        return self

    def touch(self, locator):
        locator.evaluate(UNSHIELDED)
        locator.click()
        self.taps += 1
        return self.settle()

    def button(self, label, within=None):
        """A button of the open dialog, or else of the page."""
        within = within or (self.dialog if self.dialog.count() else self.page.locator(LIVE))
        return within.get_by_role("button", name=starting(label)).first

    def tap(self, label, within=None):
        return self.touch(self.button(label, within))

    def game(self, title):
        return self.page.get_by_role("region", name=starting(title))

    def start(self, game):
        """From the home screen: `start("AD&D")`."""
        self.touch(self.game(game).get_by_role("button").first)
        expect(self.page.locator("main.fight")).to_be_visible()
        return self

    def sample(self, game):
        return self.touch(self.game(game).get_by_role("button").last)

    def menu(self, label):
        return self.tap("Menu").tap(label)

    def close(self):
        return self.touch(self.dialog.get_by_role("button", name="Close", exact=True).first)

    def undo(self):
        return self.touch(self.bar.locator(".undo"))

    def next_round(self):
        return self.touch(self.bar.locator(".next"))

    def next_turn(self):
        return self.touch(self.bar.locator(".next"))

    def card(self, name):
        """A fighter's tile."""
        return self.page.locator(".lineup").get_by_title(name, exact=True)

    def open_card(self, name):
        return self.actor(name).touch(self.card(name))

    def names(self):
        """As the line-up has them: the party, then the foes."""
        return self.page.locator(".fighter .name").all_text_contents()

    def actor(self, name):
        tile = self.card(name)
        if not tile.count():
            self.touch(self.page.locator(".folding").first)
        return self if tile.get_attribute("aria-pressed") == "true" else self.touch(tile)

    def target(self, name):
        if self.page.locator(".dock .aimed").inner_text().strip() == f"on {name}":
            return self
        return self.touch(self.page.locator(".dock .aimed")).tap(name)

    def more(self):
        return self.touch(self.page.locator(".more-moves"))

    def tile(self, label):
        """In More if that is open, else in the dock. "Attack" finds it under any name."""
        within = self.dialog if self.dialog.count() else self.screen
        moves = ".move:not(.best)" if self.dialog.count() else ".move"  # More repeats the best.
        named = within.locator(moves, has=self.page.locator(".label", has_text=starting(label)))
        return (
            named.or_(within.locator(f"{moves}[data-move=attack]")) if label == "Attack" else named
        )

    def odds(self):
        """Each move on screen, and its chance as shown."""
        labels = self.page.locator(".dock .move:visible .label").all_text_contents()
        chances = self.page.locator(".dock .move:visible .chance").all_text_contents()
        return dict(zip(labels, chances, strict=True))

    def move(self, label, accept=True):
        """Tap a move, and accept the numbers on the dialog that it may open."""
        if not self.settle().tile(label).first.is_visible():
            self.more()
        self.touch(self.tile(label).first)
        return self.submit() if accept and self.dialog.count() else self

    def option(self, move, label):
        """Tap one of a move's options, under More, which stays open."""
        if not self.dialog.count():
            self.more()
        return self.tap(label, self.dialog.get_by_role("group", name=f"{move} options", exact=True))

    def submit(self):
        """Press the open dialog's main button."""
        return self.touch(self.dialog.locator(".dialog-foot .main").first)

    def fill(self, label, value):
        """Set a field of the open dialog: text, a choice's label, or True or False."""
        field = self.dialog.get_by_label(starting(label)).first
        for fold in self.dialog.locator("details.folded:not([open]) > summary").all()[::-1]:
            if not field.is_visible():
                self.touch(fold)
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(str(value))
        self.taps += 1
        return self.settle()

    def roll(self, *dice):
        """Answer one prompt for each die, on the grid of faces or on the keypad."""
        for die in dice:
            faces = self.prompt.locator(".faces")
            if faces.count():
                self.touch(faces.get_by_role("button", name=str(die), exact=True))
            else:
                self.type(die)
        return self

    def type(self, number):
        pad = self.prompt.locator(".pad")
        for key in str(number):
            digit = pad.get_by_role("button", name="Minus" if key == "-" else key, exact=True)
            digit.evaluate(UNSHIELDED)
            digit.click()
        return self.touch(pad.locator(".enter"))

    def choose(self, label):
        """Answer a prompt with a choice or a verdict."""
        return self.tap(label, self.prompt.locator(".answers"))

    def link(self):
        """The fight's link, from the share dialog."""
        self.tap("Share", self.bar)
        link = self.dialog.get_by_label("Link", exact=True).input_value()
        self.close()
        return link
