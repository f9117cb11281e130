"""What an xlsx number format shows. openpyxl gives the format, and has nothing that applies it."""

import operator
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Final

from sawa_lab.sheets.sheet import Formatted

_LONGEST: Final = 255  # Excel's own limit.
_ROUNDING: Final = Context(prec=1000, rounding=ROUND_HALF_UP)
_TOKEN: Final = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|e[+-]|.', re.I)
_CODES: Final = {*"0#?.,/@123456789", "e+", "e-", "general"}
_CONDITION: Final = re.compile(r"\[(<>|[<>]=?|=) *(-?\d+(?:\.\d+)?)\]")
_TESTS: Final[dict[str, Callable[[float, float], bool]]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}


def formatted(number: float, code: str) -> Formatted:
    """With English marks. Text between the digits, as in a telephone number, is put after them."""
    tokens, signed = _section(number, code[:_LONGEST])
    codes = [index for index, token in enumerate(tokens) if token.lower() in _CODES]
    first, percents = codes[0] if codes else len(tokens), tokens.count("%")
    pattern = "".join(tokens[index] for index in codes).lower()
    digits = _digits(Decimal(f"{abs(number):.15g}").scaleb(2 * percents), pattern) if codes else ""
    before = "".join(map(_literal, tokens[:first]))
    after = "".join(_literal(each) for each in tokens[first:] if each.lower() not in _CODES)
    sign = "-" if signed and number < 0 else ""
    return Formatted(number, f"{sign}{before}{digits}{after}".strip(), percents > 0)


def _section(number: float, code: str) -> tuple[list[str], bool]:
    """The part of `positive;negative;zero` that applies, and whether a minus is put before it."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    sections = [each for each in sections[:3] if "@" not in each] or [["general"]]
    usual = (">" if len(sections) == 3 else ">=", "0"), ("<", "0")
    for index, tokens in enumerate(sections[:-1]):
        own = next(filter(None, map(_CONDITION.fullmatch, tokens)), None)
        test, bound = own.groups() if own else usual[index]
        if _TESTS[test](number, float(bound)):
            return tokens, index == 0 or bool(own)
    return sections[-1], len(sections) != 2 or bool(_CONDITION.search(code))


def _literal(token: str) -> str:
    if token.startswith("[$"):  # A currency, and after the dash its country.
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token.removeprefix("\\").strip('"')


def _digits(size: Decimal, pattern: str) -> str:
    if "general" in pattern:
        return f"{float(size):.15g}"
    if "/" in pattern:
        return _fraction(Fraction(size), pattern.partition("/")[2])
    mantissa, scientific, _ = pattern.partition("e")
    whole, _, decimals = mantissa.replace(",", "").partition(".")
    if scientific:
        # With ##0 before the point, the exponent is a multiple of three.
        exponent = size.adjusted() - size.adjusted() % max(1, len(whole))
        return f"{_digits(size.scaleb(-exponent), mantissa)}E{exponent:+03}"
    # Each comma after the last digit divides by a thousand.
    thousands = sum(map(len, re.findall(r",+(?=\.|$)", mantissa)))
    rounded = size.scaleb(-3 * thousands).quantize(Decimal(10) ** -len(decimals), context=_ROUNDING)
    grouping = "," if re.search(r",[0#?]", mantissa) else ""
    left, _, right = f"{rounded:{grouping}f}".partition(".")
    right = right.rstrip("0").ljust(decimals.count("0"), "0")
    return left.zfill(whole.count("0")) + (f".{right}" if right else "")


def _fraction(size: Fraction, below: str) -> str:
    if below.isdecimal() and int(below):
        size = Fraction(round(size * int(below)), int(below))
    else:
        size = size.limit_denominator(max(1, 10 ** len(below) - 1))
    whole, rest = divmod(size, 1)
    return f"{whole or ''} {rest}".strip() if rest else str(whole)
