"""The quiz: a hand and a clue, the player's touches, and then the answer and why."""

from quirkbox.learning.dice import Dice
from quirkbox.learning.quiz import Quiz
from quirkbox.rules.table import ORDER, CardTable
from quirkbox.ui import lights, sounds
from quirkbox.ui.canvas import CENTRE, RIGHT
from quirkbox.ui.learn.finish import Finish
from quirkbox.ui.learn.words import card_name, paged, quirk_words
from quirkbox.ui.menu import Reader
from quirkbox.ui.screen import Screen
from quirkbox.ui.text import TICKED, UNTICKED, WIDTH, fitted, width

if False:  # for mypy
    from collections.abc import Iterator

    from quirkbox.learning.quiz import Question
    from quirkbox.storage.shelf import StoredTable
    from quirkbox.ui.canvas import Canvas
    from quirkbox.ui.menu import Action
    from quirkbox.ui.screen import Ui

_CHEERS = ("Right!", "Well done!", "Yes!", "Spot on!")
_MARK_X = 11
_NAME_X = 22
_NAME_ROOM = 80


class Asking(Screen):
    notice_row = 6
    _quiz: Quiz
    _question: "Question | None"  # None while the search has yet to find it
    _picks: "list[int]"

    def __init__(self, ui: "Ui", stored: "StoredTable") -> None:
        super().__init__(ui)
        self._table = CardTable(stored.read())
        self._dice = Dice(ui.new_seed())
        self._begin()

    def enter(self) -> None:
        self._question = self._quiz.question()

    def draw(self, canvas: "Canvas") -> None:
        question = self._question
        if not question:
            canvas.write(3, "Thinking of a question", CENTRE)
            canvas.footer()
            return
        table, ordering = self._table, question.clue == ORDER
        lead = "Again: " if question.missed else "Clue: "
        label = table.full_labels[question.clue]
        canvas.title(lead + label if width(lead + label) <= WIDTH else label)
        printed = question.slots(False)
        for slot, number in enumerate(question.hand, 1):
            canvas.hint(slot, str(slot))
            canvas.write(slot, _sign(question, self._picks, slot), _MARK_X)
            canvas.write(slot, card_name(table, number, _NAME_ROOM), _NAME_X)
            if not ordering and slot in printed:
                canvas.write(slot, "has it", RIGHT)
        for row, number in enumerate(question.others, 4):
            canvas.write(row, card_name(table, number, _NAME_ROOM), 48)
        if question.others:
            canvas.write(4, "Also seen:")
        canvas.write(6, "Press them in order." if ordering else "Which do you touch?")
        canvas.footer("* clear" if self._picks else "* back", "0 hint", "# done")

    def lights(self) -> str:
        return lights.counted(self._quiz.solved, "G")

    def refusal(self, key: str) -> "str | None":
        question = self._question
        if not question:
            return super().refusal(key)
        if key == "#" and question.clue == ORDER and len(self._picks) < len(question.hand):
            return "Press every slot first"
        return None if key in "*#" or int(key) <= len(question.hand) else ""

    def press(self, key: str) -> None:
        question, picks = self._question, self._picks
        if key == "*" and picks:
            self._picks = []
        elif key == "*" or not question:
            self.ui.back()
        elif key == "#":
            self._mark(question)
        elif key == "0":
            hints = self._quirks_of(question.hand + question.others) or ["Nobody has a quirk."]
            self.ui.open(Reader(self.ui, "Hint", paged(hints)))
        elif int(key) in picks:
            picks.remove(int(key))
        else:
            picks.append(int(key))

    def _begin(self) -> None:
        self._quiz = Quiz(self._table, self._dice)
        self._question = None
        self._picks = []
        self.ui.chore = self._search()

    def _search(self) -> "Iterator[None]":
        for _ in self._quiz.search():
            self._stop_waiting()
            yield
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        waiting = self.ui.screen is self and not self._question
        if waiting and (self._quiz.question() or not self._quiz.searching):
            self._go_on()

    def _go_on(self) -> None:
        quiz = self._quiz
        if quiz.searching or quiz.question():
            self.ui.swap(self)
            return
        headline = "Perfect!" if quiz.first_time == quiz.solved else "All done!"
        lines = ("", f"{quiz.first_time} of {quiz.solved} right first time.")
        self.ui.swap(Finish(self.ui, True, (headline, lines), self._again))

    def _again(self) -> None:
        self._begin()
        self.ui.swap(self)

    def _mark(self, question: "Question") -> None:
        picks = self._picks if question.clue == ORDER else sorted(self._picks)
        self._picks = []
        right = self._quiz.mark(question, picks)
        slots, why = question.slots(), question.reasons()
        words = []
        for slot, number in enumerate(question.hand, 1):
            sign = _sign(question, slots, slot)
            oops = "" if sign == _sign(question, picks, slot) else "  oops!"
            words.append(f"{sign} {card_name(self._table, number, _NAME_ROOM)}{oops}")
        words += [reason for _, reason in why] or ["No quirk changes this."]
        if not right:
            words += self._quirks_of([question.hand[slot - 1] for slot, _ in why])
        verdict = _CHEERS[self._quiz.solved % len(_CHEERS)] if right else "Not quite."
        title = fitted(f"{verdict} {self._table.labels[question.clue]}:")
        self.ui.tune = sounds.RIGHT if right else sounds.WRONG
        self.ui.swap(Marked(self.ui, title, paged(words), right, self._go_on))

    def _quirks_of(self, numbers: "list[int]") -> "list[str]":
        return [
            " ".join(words) for words in [quirk_words(self._table, n) for n in numbers] if words
        ]


class Marked(Reader):
    back_hint = "* stop"

    def __init__(
        self, ui: "Ui", title: str, lines: "list[str]", right: bool, go_on: "Action"
    ) -> None:
        super().__init__(ui, title, lines, go_on)
        self.done_hint = "# next"
        self._right = right

    def lights(self) -> str:
        return "G" * lights.COUNT if self._right else "A.." * 4


def _sign(question: "Question", slots: "list[int]", slot: int) -> str:
    if slot not in slots:
        return UNTICKED
    return f"{slots.index(slot) + 1}." if question.clue == ORDER else TICKED
