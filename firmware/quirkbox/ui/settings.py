"""The Settings page."""

from quirkbox.language import _, ngettext, pgettext
from quirkbox.storage.settings import MENU, MUTED, SECONDS, STRICT, VOLUME
from quirkbox.ui import lights, sounds
from quirkbox.ui.menu import GAP, Menu, bound
from quirkbox.ui.question import Question
from quirkbox.ui.screen import NO_BUZZER
from quirkbox.ui.self_test import BorderTest

if False:  # for mypy
    from quirkbox.storage.settings import Setting
    from quirkbox.ui.menu import Item
    from quirkbox.ui.screen import Screen, Ui

_BEFORE_ACTIONS = 4


class SettingsMenu(Menu):
    def __init__(self, ui: "Ui") -> None:
        super().__init__(ui, _("Settings"), self._list, has_done=True)

    def lights(self) -> str:
        return lights.RAINBOW  # something to judge the brightness by

    def _list(self) -> "list[Item]":
        settings = [self._item(setting) for setting in MENU]
        actions: list[Item] = [
            (_("Erase old games"), "", self._ask_to_erase),
            (_("Self-test"), "", lambda: self.ui.open(BorderTest(self.ui))),
        ]
        items = settings[:_BEFORE_ACTIONS] + actions + settings[_BEFORE_ACTIONS:]
        if not self.ui.layout.has_keypad:  # a phone has its own brightness and text size
            items = [self._item(setting) for setting in (VOLUME, SECONDS, STRICT)] + actions[:1]
        teach = (_("Teach the deck"), "", bound(self.ui.side_trip, self._teach))
        items.append(teach if self.ui.parts.reader else GAP)
        # Translators: the name of your own language, as its speakers write it.
        name = pgettext("language", "English")
        return items + [(_("Language"), name, bound(self.ui.side_trip, self._languages))]

    def _languages(self) -> "Screen":
        from quirkbox.ui.languages import language_menu

        return language_menu(self.ui, self._reword)

    def _reword(self) -> None:
        self.title = _("Settings")
        self.last_key = "9"

    def _teach(self) -> "Screen":
        from quirkbox.ui.reader.teach import first_page

        return first_page(self.ui)

    def _item(self, setting: "Setting") -> "Item":
        settings = self.ui.settings
        if setting is VOLUME and not self.ui.parts.has_buzzer:
            return _(VOLUME.label), "", _(NO_BUZZER)
        if setting is VOLUME:
            words = _("muted") if settings[MUTED] else settings.words(VOLUME)
            return _(VOLUME.label), words, self._step_volume
        return _(setting.label), settings.words(setting), bound(settings.step, setting)

    def _step_volume(self) -> None:
        """Muted comes after the loudest."""
        settings = self.ui.settings
        if settings[MUTED]:
            settings[MUTED] = False
            settings[VOLUME] = min(VOLUME.choices)
        elif settings[VOLUME] == max(VOLUME.choices):
            settings[MUTED] = True
        else:
            settings.step(VOLUME)
        self.ui.tune = sounds.RIGHT

    def _ask_to_erase(self) -> None:
        count = self.ui.store.logs.count()
        if not count:
            self.ui.refuse(_("No games to erase"))
            return
        question = ngettext("Erase {count} logged game?", "Erase {count} logged games?", count)
        warning, advice = _("This cannot be undone."), _(self.ui.parts.how_to_save_logs)
        sentences = (question.format(count=count), warning, advice)
        self.ui.open(Question(self.ui, sentences, _("erase"), self._erase))

    def _erase(self) -> None:
        self.ui.store.logs.erase_all()
        self.ui.go_home()
        self.ui.tell(_("Old games erased"))
