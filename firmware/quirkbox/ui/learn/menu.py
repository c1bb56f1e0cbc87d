"""The Learn menu. Each item is a side trip of its own."""

from quirkbox.ui.menu import Menu, bound

if False:  # for mypy
    from collections.abc import Callable

    from quirkbox.storage.shelf import StoredTable
    from quirkbox.ui.menu import Item
    from quirkbox.ui.screen import Screen, Ui

    Page = Callable[[Ui, StoredTable], Screen]

_WHICH = "Learn with which table?"


def learn_menu(ui: "Ui", with_table: "Callable[[str, Page], None]") -> "Screen":
    items: list[Item] = [
        ("Cards", "look one up", bound(with_table, _WHICH, _cards)),
        ("Quiz", "which to touch?", bound(with_table, _WHICH, _quiz)),
        ("Solo", "find my cards", bound(with_table, _WHICH, _solo)),
        ("Record", "wins and bests", bound(ui.side_trip, lambda: _record(ui))),
    ]
    menu = Menu(ui, "Learn", lambda: items)
    menu.notice_row = 5
    return menu


def _cards(ui: "Ui", stored: "StoredTable") -> "Screen":
    from quirkbox.ui.learn.cards import LookUp

    return LookUp(ui, stored)


def _quiz(ui: "Ui", stored: "StoredTable") -> "Screen":
    from quirkbox.ui.learn.quiz import Asking

    return Asking(ui, stored)


def _solo(ui: "Ui", stored: "StoredTable") -> "Screen":
    from quirkbox.ui.learn.levels import Levels

    return Levels(ui, stored)


def _record(ui: "Ui") -> "Screen":
    from quirkbox.ui.learn.record import record_pages

    return record_pages(ui)
