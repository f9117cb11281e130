"""Every menu and card can be read and touched on a phone, in either language."""

import pytest

from sawa_core.kit.schema import LANGUAGES
from sawa_core.song.run.state import Equipped, Upgrade
from sawa_core.song.run.upgrades import fits, upgrade_weights
from sawa_widgets.song.card import IN_GAME
from sawa_widgets.song.cards import CardMaker
from sawa_widgets.song.game.definitions import Definitions
from sawa_widgets.song.glossary import TERMS, Glossary
from sawa_widgets.stage.shapes import Area
from tests.tour import FIGHT_STOPS, SHIPPED, SONG, pretend_saved, stops
from tests.widgets.ruler import Ruler
from tests.widgets.screen_checks import LEAST_TEXT_PX, PHONE_ZOOM, phone_faults
from tests.widgets.sitting import Sitting

SMALLEST = LEAST_TEXT_PX / PHONE_ZOOM


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_with_each_control_in_focus(language, monkeypatch):
    faults = set()
    for name, (run, steps) in stops().items():
        if name not in FIGHT_STOPS:
            pretend_saved(monkeypatch, run)
            game = Sitting(SHIPPED, language).follow(steps)
            faults |= {f"{name}: {fault}" for fault in phone_faults(game)}
            game.pointing = "touch"
            for control in (each for each in game.scene.top.controls if each.previews):
                game.click_at(control.area.x, control.area.y)
                faults |= {
                    f"{name}: {f}" for f in game.draw(None).faults(game.scene.page, SMALLEST)
                }
    assert sorted(faults) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_with_every_upgrade_and_its_explanations(language):
    say = SHIPPED.texts[language]
    cards, glossary = CardMaker(SONG, say), Glossary(SONG, say)
    wordiest = [each for each in upgrade_weights(SONG) if each.drawback == "cooldown"]
    equipped = [Equipped(n, u) for n in SONG.instruments for u in wordiest if fits(SONG, u, n)]
    shelf, build, preview = Area(0, 0, 400, 332), Area(0, 0, 400, 380), Area(0, 0, 588, 342)
    names = sorted((cards.ware(name).title for name in SONG.instruments), key=len)[-3:]
    cases = []
    for ware in (*SONG.instruments, *SONG.artifacts, *upgrade_weights(SONG)):
        card = cards.ware(ware)
        if isinstance(ware, Upgrade):
            card.paragraphs.append(say("offer.fits", names=", ".join(names)))
        elif ware in SONG.instruments:
            card.paragraphs.append(say("offer.kin", number=2, genre=card.family))
        cases.append((card, shelf, glossary.of_ware(ware)))
    cases += [(cards.equipped(each), area, []) for each in equipped for area in (build, preview)]
    faults = set()
    for card, area, entries in cases:
        card.paint(on_card := Ruler(), area, IN_GAME)
        faults |= {f"{card.title}: {each}" for each in on_card.faults(area, SMALLEST)}
        terms = Definitions(entries, Area(0, 0, 816, 94))
        for page in range(len(terms.pages)):
            terms.paint(below := Ruler(), page)
            faults |= {f"{card.title}: {each}" for each in below.faults(terms.area, SMALLEST)}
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
