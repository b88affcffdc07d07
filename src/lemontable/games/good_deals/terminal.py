"""Good Deals in a terminal: each product above the bid that would win it, and the notes below."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from lemontable.core.notation import verb_of
from lemontable.core.pack import in_language
from lemontable.games.good_deals import view as seen
from lemontable.games.good_deals.notes import sales_in, unsold
from lemontable.games.terminal import TerminalDrawing

RULES = ("goal", "auction", "raising", "broke", "sale", "end", "challenge")
# One for each six products, as on the drawn cards.
COLOURS = ("green", "cyan", "magenta", "yellow")
WIDTH = 80
NAME_WIDTH = 14


class Drawing(TerminalDrawing):
    def table(self, view: seen.DealsView) -> RenderableType:
        parts: list[RenderableType] = []
        if view.phase in ("buying", "selling"):
            title = self.say(f"deals-round-{view.phase}", round=view.round, rounds=view.rounds)
            parts.append(Text(title, "bold"))
            parts.append(self._lots(view) if view.phase == "buying" else self._checks(view))
        parts.append(self._notes(view))
        if view.choice:
            parts.append(Text(self.say("deals-selling", product=self._label(view.choice))))
        elif view.phase == "selling" and view.seat is not None:
            hand = ", ".join(map(self._label, unsold(view.shops[view.seat])))
            parts += [Text(f"{self.say('deals-your-products')}: {hand}")] if hand else []
        return Group(*parts)

    def _lots(self, view: seen.DealsView) -> Table:
        bids = [
            Text.assemble((self.score(trade.amount), "bold"), "\n", self.names[trade.seat])
            for trade in view.leading
        ]
        bids += [Text(self.say("deals-no-bid"), "dim")] * (len(view.products) - len(bids))
        faces = [Text(f"{n}\n{self._product_name(n)}", _colour(n)) for n in view.products]
        return _cards(faces, bids)

    def _checks(self, view: seen.DealsView) -> Table:
        ranks = [Text(self.say("deals-rank", rank=rank + 1)) for rank in range(len(view.checks))]
        check = self.say("deals-check")
        return _cards(ranks, [Text(f"{check}\n{self.score(n)}", "bold cyan") for n in view.checks])

    def _notes(self, view: seen.DealsView) -> Table:
        sheet = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, width=WIDTH)
        sheet.add_column(max_width=NAME_WIDTH + 2, no_wrap=True)
        sheet.add_column(no_wrap=True)
        for heading in ("deals-notes-cash", "deals-checks"):
            sheet.add_column(self.say(heading), justify="right", no_wrap=True)
        product, paid, sold = (self.say(f"deals-notes-{c}") for c in ("product", "paid", "sold"))
        sheet.add_column(f"{product}({paid}>{sold})", ratio=1)
        for seat, shop in enumerate(view.shops):
            marker = "> " if seat == view.turn else "  "
            sheet.add_row(
                Text(marker + self.names[seat], "bold" if seat == view.seat else ""),
                self._state(view, shop),
                self.score(shop.cash),
                self.score(sales_in(shop.notes)),
                Text(" ").join(map(_note, shop.notes)),
            )
        return sheet

    def _state(self, view: seen.DealsView, shop: seen.Shop) -> str:
        if shop.challenge:
            return self._gain(shop.challenge.amount)
        if view.phase == "buying" and not shop.bidding:
            state = "passed" if shop.bid else "sat-out" if shop.cash else "broke"
            return self.say(f"deals-state-{state}")
        return self.say("deals-state-sealed") if shop.sealed else ""

    def event(self, event: seen.DealsEvent) -> RenderableType | None:
        return Text("\n".join(self._sentences(event)))

    def _sentences(self, event: seen.DealsEvent) -> Iterable[str]:
        message = f"deals-event-{event.__struct_config__.tag}"
        match event:
            case seen.ProductsShown():
                products = ", ".join(map(self._label, event.products))
                yield self.say(message, round=event.round, products=products)
                if event.unseen:
                    yield self.say("deals-discarded-unseen", count=event.unseen)
            case seen.ChecksShown():
                checks = ", ".join(map(self.score, event.checks))
                yield self.say(message, round=event.round, checks=checks)
            case seen.BidMade():
                yield self.say(message, name=self.names[event.seat], amount=event.amount)
            case seen.Passed(forced=True):
                yield self.say("deals-event-outbid", name=self.names[event.seat])
            case seen.Passed() | seen.SaleSealed():
                yield self.say(message, name=self.names[event.seat])
            case seen.SatOut():
                product = self._label(event.discarded)
                yield self.say(message, name=self.names[event.seat], product=product)
            case seen.ProductsBought() | seen.ProductsSold():
                for trade in event.trades:
                    name, product = self.names[trade.seat], self._label(trade.product)
                    yield self.say(message, name=name, product=product, amount=trade.amount)
            case seen.ChallengeDrawn():
                card = self.game.pack.challenge_card(event.card)
                yield self.say(
                    message,
                    name=self.names[event.seat],
                    title=in_language(card.name, self.language),
                    text=in_language(card.text, self.language),
                    result=self._gain(event.amount),
                )

    def score(self, score: int) -> str:
        return self.say("deals-money-lost" if score < 0 else "deals-money", amount=abs(score))

    def rules(self) -> Sequence[tuple[str, str]]:
        return [
            (self.say(f"deals-rules-{topic}"), self.say(f"deals-rules-{topic}-text"))
            for topic in RULES
        ]

    def move_help(self) -> Sequence[tuple[str, str]]:
        examples = ("bid 12", "pass", "sell 17")
        return [(move, self.say(f"deals-help-{verb_of(move)}")) for move in examples]

    def _gain(self, amount: int) -> str:
        return self.say("deals-money-gained", amount=amount) if amount > 0 else self.score(amount)

    def _product_name(self, number: int) -> str:
        return in_language(self.game.pack.product_name(number), self.language)

    def _label(self, number: int) -> str:
        return self.say("deals-product", name=self._product_name(number), number=number)


def _colour(product: int) -> str:
    return f"bold {COLOURS[(product - 1) // 6]}"


def _note(note: seen.Note) -> Text:
    if note.check is None:
        return Text.assemble((str(note.product), _colour(note.product)), f"({note.price})")
    return Text(f"{note.product}({note.price}>{note.check})", "dim")


def _cards(tops: Sequence[Text], bottoms: Sequence[Text]) -> Table:
    cards = Table(box=box.ROUNDED, show_header=False, show_lines=True, padding=0)
    width = min(NAME_WIDTH, (WIDTH - 1) // max(len(tops), 1) - 1)
    for _ in tops:
        cards.add_column(justify="center", width=width, no_wrap=True)
    cards.add_row(*tops)
    cards.add_row(*bottoms)
    return cards
