import re

import pytest

from lemontable._catalog import LANGUAGES, SHARED, say
from scripts.editions.windows import LAUNCHER, guides

BUTTONS = """class-host class-open share-open-lan debrief-keep class-guide help-link take-home stop
lesson-way-projector lesson-way-paper class-list term-new-lesson term-open-lesson term-lessons
gradebook-title term-file-save term-file-open money-symbol sums-on projector-everyone
homework-title"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_start_guide_uses_the_words_on_the_buttons(language):
    [page] = [page for page in guides.render_pages().values() if f'lang="{language}"' in page]
    bold = {" ".join(words.split()) for words in re.findall("<strong>(.*?)</strong>", page, re.S)}
    buttons = {say(SHARED, button, {}, language) for button in BUTTONS.split()}
    assert {LAUNCHER.removesuffix(".cmd"), *buttons} <= bold
    assert re.findall('<img src="([^,"]*)', page) == ["data:image/jpeg;base64"]
