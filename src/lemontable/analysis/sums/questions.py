"""One question for each operation, with the errors that children are likely to make at it.

No answer is negative or has a fraction, so a keypad needs only its digits.
"""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from lemontable.analysis.review import Phrase
from lemontable.analysis.sums.skills import SkillId


class Question(Struct, frozen=True):
    """`slips` names the hint for each likely wrong answer, and `method` says how to set about it.

    In any phrase of the sums, the details `amount` and `other` are money.
    """

    ask: Phrase
    skill: SkillId
    answer: int
    working: str
    method: Phrase
    slips: dict[int, str]

    def minding(self, slips: Mapping[int, str]) -> Question:
        """With errors that only its own story invites. These are recognised first."""
        return replace(self, slips={**self.slips, **slips})

    def hint(self, given: int) -> str:
        """The message that best fits a wrong answer."""
        answer = self.answer
        if given in self.slips:
            return self.slips[given]
        if answer and given and (given == answer * 10 or answer == given * 10):
            return "sums-hint-zero"
        if sorted(str(given)) == sorted(str(answer)):
            return "sums-hint-order"
        if abs(given - answer) == 1:
            return "sums-hint-close"
        return "sums-hint-high" if given > answer else "sums-hint-low"


def smaller(ask: Phrase, one: int, other: int) -> Question:
    low, high = sorted((one, other))
    slips = {low + high: "sums-hint-not-together", high - low: "sums-hint-not-left-over"}
    working = f"{low} {'<' if low < high else '='} {high}"
    return Question(ask, "comparing", low, working, Phrase("sums-method-smaller"), slips)


def total(ask: Phrase, terms: Sequence[int]) -> Question:
    """Negative terms are taken away. The first is not one, and nor is the answer."""
    answer, takes_away = sum(terms), min(terms) < 0
    slips = {answer - term: "sums-hint-left-out" for term in terms}
    if takes_away:
        slips[sum(map(abs, terms))] = "sums-hint-added"
    else:
        slips[_by_columns(terms)] = "sums-hint-carry"
    signed = (f"{'−' if term < 0 else '+'} {abs(term)}" for term in terms[1:])
    working = f"{terms[0]} {' '.join(signed)} = {answer}"
    skill: SkillId = "subtracting" if takes_away else "adding"
    method = Phrase("sums-method-signs" if takes_away else "sums-method-add")
    return Question(ask, skill, answer, working, method, slips)


def difference(ask: Phrase, larger: int, less: int) -> Question:
    answer, slips = larger - less, {larger + less: "sums-hint-added"}
    if larger % 10 < less % 10:
        slips[answer + 10] = "sums-hint-borrowed"
    columns = zip_longest(str(larger)[::-1], str(less)[::-1], fillvalue="0")
    flipped = sum(abs(int(top) - int(low)) * 10**at for at, (top, low) in enumerate(columns))
    slips[flipped] = "sums-hint-borrow"
    method = Phrase("sums-method-count-up", {"from": less, "to": larger})
    return Question(ask, "subtracting", answer, f"{larger} − {less} = {answer}", method, slips)


def product(ask: Phrase, count: int, each: int, extra: int = 0) -> Question:
    answer = count * each + extra
    slips = {answer - each: "sums-hint-one-short", answer + each: "sums-hint-one-over"}
    slips[count + each + extra] = "sums-hint-times"
    working = f"{count} × {each}"
    if extra:
        slips[count * each] = "sums-hint-left-out"
        working += f" {'−' if extra < 0 else '+'} {abs(extra)}"
    method = Phrase("sums-method-times", {"count": count, "each": each})
    return Question(ask, "multiplying", answer, f"{working} = {answer}", method, slips)


def percentage(ask: Phrase, rate: int, whole: int) -> Question:
    answer, fraction = divmod(whole * rate, 100)
    slips = {
        rate: "sums-hint-rate",
        whole - rate: "sums-hint-rate",
        whole // rate: "sums-hint-divided",
        whole * rate: "sums-hint-hundred",
        whole - answer: "sums-hint-the-rest",
        whole + answer: "sums-hint-only-the-part",
    }
    if fraction:
        slips[answer + 1] = "sums-hint-round-down"
    working = f"{whole} × {rate} ÷ 100 {'→' if fraction else '='} {answer}"
    method = Phrase("sums-method-percent", {"rate": rate, "whole": whole})
    return Question(ask, "percentages", answer, working, method, slips)


def increase(ask: Phrase, rate: int, whole: int) -> Question:
    part = percentage(ask, rate, whole)
    answer = whole + part.answer
    slips = {
        whole + rate: "sums-hint-rate",
        whole - part.answer: "sums-hint-goes-up",
        part.answer: "sums-hint-add-the-part",
    }
    working = f"{whole} + {whole} × {rate} ÷ 100 = {answer}"
    return Question(ask, "percent-change", answer, working, part.method, slips)


def _by_columns(terms: Sequence[int]) -> int:
    """The sum as it comes out if nothing is carried from the ones."""
    return sum(terms) - sum(term % 10 for term in terms) // 10 * 10
