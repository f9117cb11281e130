"""No text leaves the stage, runs into other text, or is shrunk too far, in either language."""

import pytest

from sawa_core.kit.schema import LANGUAGES
from sawa_core.song.run.state import Equipped
from sawa_core.song.run.upgrades import fits, upgrade_weights
from sawa_widgets.shell.screens import PAGE, Panel
from sawa_widgets.song.cards import CardMaker
from sawa_widgets.song.game import parts
from sawa_widgets.song.glossary import TERMS, Glossary
from sawa_widgets.stage.shapes import Area
from tests.tour import SHIPPED, SONG, save, stops
from tests.widgets.ruler import Ruler
from tests.widgets.sitting import Sitting


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_with_each_control_in_focus(language):
    faults = set()
    for name, (run, steps) in stops().items():
        save(run)
        game = Sitting(SHIPPED, language).follow(steps)
        screen = game.scene.top
        for control in screen.controls[:4] or [None]:
            if control:
                game.scene.point(control.area.x, control.area.y)
            ruler = Ruler()
            if isinstance(screen, Panel):
                screen.paint_page(ruler)
            else:
                game.scene.draw(ruler, 1500 if name == "sound_check" else None)
            faults |= {f"{name}: {fault}" for fault in ruler.faults(PAGE)}
    assert sorted(faults) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_with_every_upgrade_and_its_explanations(language):
    say = SHIPPED.texts[language]
    cards, glossary = CardMaker(SONG, say), Glossary(SONG, say)
    wordiest = [each for each in upgrade_weights(SONG) if each.drawback == "cooldown"]
    equipped = [Equipped(n, u) for n in SONG.instruments for u in wordiest if fits(SONG, u, n)]
    wares = [*SONG.instruments, *SONG.artifacts, *upgrade_weights(SONG)]
    shelf, preview = Area(0, 0, 313, 338), Area(0, 0, 396, 272)
    cases = [(cards.ware(each), shelf, glossary.of_ware(each), 142) for each in wares]
    cases += [(cards.equipped(each), preview, glossary.of_equipped(each), 214) for each in equipped]
    faults = set()
    for card, area, entries, height in cases:
        on_card, below, strip = Ruler(), Ruler(), Area(0, 0, 1232, height)
        card.paint(on_card, area, 1.15)
        parts.definitions(below, entries, strip)
        faults |= {
            f"{card.title}: {each}" for each in (*on_card.faults(area), *below.faults(strip))
        }
    assert sorted(faults) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_term_that_a_card_names_is_explained_beside_it(language):
    say = SHIPPED.texts[language]
    cards, glossary = CardMaker(SONG, say), Glossary(SONG, say)
    names = [say(f"term.{term}") for term in TERMS[TERMS.index("tempo") : TERMS.index("unit")]]
    for ware in (*SONG.instruments, *SONG.artifacts, *upgrade_weights(SONG)):
        text = " ".join(cards.ware(ware).paragraphs).lower()
        named = {name for name in names if name.lower() in text}
        assert named <= {term for term, _ in glossary.of_ware(ware)}, ware
