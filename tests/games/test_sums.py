"""Every game's sums agree with its rules, and can be put into words."""

import re
from functools import cache
from pathlib import Path

import pytest

import lemontable
from lemontable._catalog import LANGUAGES, SHARED, say
from lemontable.analysis.review import Phrase
from lemontable.analysis.sums import questions
from lemontable.analysis.sums.choices import Sums, Tax
from lemontable.analysis.sums.exercise import tax_lines, workbook_of
from lemontable.analysis.sums.skills import SKILLS
from lemontable.analysis.sums.worksheet import worksheet_of
from lemontable.core.bot import RandomBot

CHOICES = (
    Sums(True, "adding", None, 5),
    Sums(True, "multiplying", Tax("items", 2), 5),
    Sums(True, "percentages", Tax("sales", 15), 5),
    Sums(True, "percentages", Tax("profit", 20), 3),
)
OPTIONS = {"lemonade-stand": {"start_cents": 120}, "good-deals": {"challenge": True}}
ASK = Phrase("")


def steps(game, seed):
    """A match after each move. Every third one is stopped early."""
    match, bot = lemontable.new_match(game, 3, seed=seed, options=OPTIONS[game]), RandomBot(seed)
    while match.result is None:
        if seed % 3 == 0 and len(match.history) > 2 * seed:
            match.stop()
        else:
            match.play(match.waiting[0], bot.choose(match.observe(match.waiting[0])))
        yield match


@cache
def sheets(game):
    matches = [[*steps(game, seed)][-1] for seed in range(24)]
    return [
        (match, seat, sums, worksheet_of(match, seat, "", sums))
        for match in matches
        for seat in range(3)
        for sums in CHOICES
    ]


def questions_of(sheet):
    exercises = filter(None, (*sheet.exercises, sheet.exit))
    return [question for exercise in exercises for question in exercise.questions().values()]


def values(exercise):
    return {line.id: line.value for line in exercise.lines}


@pytest.mark.parametrize("game", OPTIONS)
def test_each_working_comes_to_its_answer_and_fits_the_level(game):
    for _, _, sums, sheet in sheets(game):
        for question in questions_of(sheet):
            assert question.answer >= 0
            if question.skill != "comparing":
                left, right = re.split(" [=→] ", question.working)
                worked = eval(left.translate(str.maketrans("×÷−", "*/-")))
                assert int(worked) == int(right) == question.answer
            assert sums.level != "adding" or "×" not in question.working
            assert sums.level == "percentages" or "÷" not in question.working
        asked = len(sheet.exit.lines) if sheet.exit else 0
        assert asked == (sums.exit_questions if sheet.takings else 0)


def test_a_stand_s_sums_come_to_what_the_rules_paid():
    for match, seat, _, sheet in sheets("lemonade-stand"):
        for day, exercise in zip(match.view(None).ledger, sheet.exercises, strict=True):
            sales, worked = day.sales[seat], values(exercise)
            assert [worked[id] for id in ("customers", "sold", "revenue")] == [
                sales.customers,
                sales.sold,
                sales.revenue,
            ]
            assert worked.get("profit", 0) - worked.get("loss", 0) == sales.revenue - sales.cost


def test_a_table_of_notes_comes_to_the_score():
    closed = 0
    for match, seat, sums, sheet in sheets("good-deals"):
        shop = match.view(None).shops[seat]
        left = [values(each)["left"] for each in sheet.exercises if each.kind == "purchase"]
        assert left[-1:] in ([], [shop.cash]) and len(left) == len(shop.notes)
        for worked in (values(each) for each in sheet.exercises if each.kind == "closing"):
            closed += 1
            assert worked["score"] == match.result.scores[seat]
            if sums.tax == Tax("sales", 15):
                assert worked["tax"] == sum(note.check or 0 for note in shop.notes) * 15 // 100
        for line in (line for each in sheet.exercises for line in each.lines if line.question):
            assert line.value == line.question.answer
    assert closed > 150


@pytest.mark.parametrize("game", OPTIONS)
def test_an_exercise_never_changes_once_it_is_set(game):
    earlier = ()
    for match in steps(game, 1):
        exercises = workbook_of(match, 0, CHOICES[2]).exercises
        assert exercises[: len(earlier)] == earlier
        earlier = exercises
    assert earlier


@pytest.mark.parametrize("game", OPTIONS)
def test_everything_is_worded_in_every_language(game):
    phrases = {}
    for *_, sheet in sheets(game):
        found = [line.label for each in sheet.exercises for line in each.lines]
        for each in sheet.exercises:
            found += [each.title, Phrase(f"sums-kind-{each.kind}")]
        for question in questions_of(sheet):
            found += [question.ask, question.method, *map(Phrase, question.slips.values())]
        phrases |= {phrase.message: phrase for phrase in found}
    descriptor = sheets(game)[0][0].game.descriptor
    for language in LANGUAGES:
        for phrase in phrases.values():
            assert descriptor.say(phrase.message, phrase.details_in(language), language)


def test_every_skill_is_asked_named_and_coded():
    asked = {q.skill for game in OPTIONS for *_, sheet in sheets(game) for q in questions_of(sheet)}
    assert asked == {skill.id for skill in SKILLS}
    for skill in SKILLS:
        assert skill.bncc and skill.common_core and say(SHARED, f"skill-{skill.id}", {}, "pt-BR")


@pytest.mark.parametrize(
    ("question", "given", "hint"),
    [
        (questions.total(ASK, [45, 38]), 73, "carry"),
        (questions.total(ASK, [4, 6, -3]), 13, "added"),
        (questions.total(ASK, [40, 25, 10]), 65, "left-out"),
        (questions.difference(ASK, 60, 17), 57, "borrow"),
        (questions.difference(ASK, 60, 17), 53, "borrowed"),
        (questions.difference(ASK, 60, 17), 77, "added"),
        (questions.difference(ASK, 60, 17), 34, "order"),
        (questions.difference(ASK, 60, 17), 42, "close"),
        (questions.difference(ASK, 60, 17), 20, "low"),
        (questions.product(ASK, 6, 15), 21, "times"),
        (questions.product(ASK, 6, 15), 75, "one-short"),
        (questions.product(ASK, 6, 15), 900, "zero"),
        (questions.percentage(ASK, 20, 60), 40, "rate"),
        (questions.percentage(ASK, 20, 60), 3, "divided"),
        (questions.percentage(ASK, 20, 60), 48, "the-rest"),
        (questions.percentage(ASK, 10, 65), 7, "round-down"),
        (questions.increase(ASK, 20, 60), 12, "add-the-part"),
        (tax_lines(Tax("profit", 10), 6, 90, 50)[0].question, 9, "tax-on-profit"),
        (tax_lines(Tax("profit", 10), 1, 10, -30)[0].question, 3, "no-profit"),
    ],
)
def test_a_hint_fits_the_error(question, given, hint):
    assert question.hint(given) == f"sums-hint-{hint}"
    assert say(SHARED, question.hint(given), {})


def test_the_manual_lists_each_skill_with_its_codes():
    rows = (Path(__file__).parents[2] / "docs/teachers/sums.md").read_text("utf-8").splitlines()
    listed = [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows[-len(SKILLS) :]]
    assert [(name, bncc, core) for name, _, bncc, core in listed] == [
        (say(SHARED, f"skill-{s.id}", {}), ", ".join(s.bncc), ", ".join(s.common_core))
        for s in SKILLS
    ]
