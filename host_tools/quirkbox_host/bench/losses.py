"""Presses that were lost or doubled, judged by what they did: the logs and the last screen."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher, unified_diff
from typing import Any

from quirkbox_host.bench.presses import HELD, Press, is_inside_an_erase
from quirkbox_host.bench.results import Figure, Result
from quirkbox_host.bench.shadow import Shadow, logged
from quirkbox_host.bench.twin import Twin

_WRITTEN_MS = 1000  # a box may put off a write until the keys stop


def judge(twin: Twin, config: dict[str, Any]) -> Result:
    """Of a new box that has had its keys.

    No firmware can be sure to see a press that lay wholly inside an erase. So the simulator plays
    again without each such press, and the reading that comes nearest to the box stands.
    """
    twin.finish()
    twin.wait(_WRITTEN_MS)
    keys = [press for press in twin.finish() if press.key != HELD]
    hidden = [press for press in keys if is_inside_an_erase(press, twin.rig.flash.erases)]
    log = logged(twin.rig.files())

    def wrong_without(missing: Sequence[Press]) -> int:
        shadow = Shadow(config, {})
        shadow.start_at(twin.booted)
        for press in keys:
            if press not in missing:
                shadow.follow(replace(press))
        shadow.run_to(twin.rig.now)
        return differences(logged(shadow.files()), log) or int(shadow.box.frame != twin.rig.frame)

    lost, wrong = hidden, wrong_without(hidden)
    for press in hidden:
        fewer = [other for other in lost if other is not press]
        if wrong and (count := wrong_without(fewer)) < wrong:
            lost, wrong = fewer, count
    figures = [
        Figure(f"Presses lost or doubled, of {len(keys)}", wrong, "", 0),
        Figure(f"Lost wholly inside an erase, of {len(hidden)}", len(lost), ""),
    ]
    detail = {
        "presses": [press.as_json() for press in keys],
        "lost_at": [press.down for press in lost],
        "logs": list(unified_diff(logged(twin.shadow.files()), log, "simulator", "box", n=1)),
    }
    return Result(figures, detail)


def differences(meant: Sequence[str], found: Sequence[str]) -> int:
    """How many lines are missing, extra or changed."""
    edits = SequenceMatcher(a=meant, b=found, autojunk=False).get_opcodes()
    return sum(max(a2 - a1, b2 - b1) for edit, a1, a2, b1, b2 in edits if edit != "equal")
