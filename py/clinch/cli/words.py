"""Taking apart a line that was typed during a fight."""

import re
from collections.abc import Iterable

from clinch.errors import ClinchError, listed, quoted
from clinch.text.parsing import plain, spelling

LONGEST_LINE = 2000
_WORD = re.compile(r'(?:"[^"]*"| ?= ?|\S)+')


class Words:
    """The words of a line, taken from the left. Names need no quotes unless they are ambiguous."""

    def __init__(self, line: str) -> None:
        if len(line) > LONGEST_LINE:
            raise ClinchError(f"A line can have at most {LONGEST_LINE} characters.")
        self._typed: list[str] = _WORD.findall(line)
        self.left = [re.sub(" ?= ?", "=", word) for word in self._typed]

    def __bool__(self) -> bool:
        return bool(self.left)

    def word(self, what: str) -> str:
        if not self.left:
            raise ClinchError(f"Give {what} too. Type help to see how.")
        return _unquoted(self.left.pop(0))

    def rest(self, what: str) -> str:
        return " ".join([self.word(what), *(self.word(what) for _ in range(len(self.left)))])

    def verbatim(self, key: str) -> str:
        """The rest as it was typed, for someone's own words. They may follow `key=`."""
        typed = self._typed[len(self._typed) - len(self.left) :]
        self.left = []
        return _unquoted(" ".join(typed).removeprefix(f"{key}="))

    def part_commas(self, names: list[str]) -> None:
        """Make a word of the comma that ends the next name, if it is not part of that name."""
        ahead = plain(" ".join(self.left))
        if any("," in name and ahead.startswith(plain(name)) for name in names):
            return
        for index, word in enumerate(self.left):
            if found := re.fullmatch(r'("[^"]*"|[^",=]*),(.*)', word):
                before = plain(_unquoted(" ".join([*self.left[:index], found[1]])))
                if not index or any(plain(name).startswith(before) for name in names):
                    self.left[index : index + 1] = filter(None, (found[1], ",", found[2]))
                return

    def one_of(self, known: Iterable[str]) -> str | None:
        """Take the longest run of words that spells a known id or name, if there is one."""
        known = list(known)
        for length in range(min(len(self.left), 20), 0, -1):
            typed = _unquoted(" ".join(self.left[:length]))
            for same in (plain, spelling):
                if matches := [each for each in known if same(each) == same(typed)]:
                    del self.left[:length]
                    return matches[0]
        return None

    def fighter(self, names: list[str]) -> str:
        if name := self.one_of(names):
            return name
        typed = self.word("a fighter's name")
        starting = [name for name in names if plain(name).startswith(plain(typed))]
        if len(starting) == 1:
            return starting[0]
        choose = f"Choose {listed(starting or names)}." if names else "Add one first."
        raise ClinchError(f"There is no fighter called {quoted(typed)}. {choose}")

    def new_name(self) -> str:
        """Everything before the first `field=value`."""
        words = [self.word("a name")]
        while self.left and "=" not in self.left[0]:
            words.append(self.word("a name"))
        if "=" in words[0]:
            raise ClinchError("Give the name before the fields. Type help to see how.")
        return " ".join(words)

    def settings(self, flags: Iterable[str] = ()) -> dict[str, str]:
        """The rest as `key=value`. A value runs up to the next key, and a flag needs none."""
        settings: dict[str, str] = {}
        key, flags = "", list(flags)
        while self.left:
            if "=" in self.left[0]:
                key, _, value = self.left.pop(0).partition("=")
                settings[key] = _unquoted(value)
            elif flag := self.one_of(flags):
                key, settings[flag] = "", "on"
            elif key:
                settings[key] += f" {self.word('a value')}"
            else:
                fault = f"{quoted(self.left[0])} is not an option here."
                how = f"Write name=value, or choose {listed(flags)}." if flags else ""
                raise ClinchError(f"{fault} {how or 'Write name=value.'}")
        return {key: value.rstrip(",;") for key, value in settings.items()}

    def end(self) -> None:
        if self.left:
            raise ClinchError(f"{quoted(' '.join(self.left))} is not part of that command.")


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else text
