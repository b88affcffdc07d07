"""Deals and page look-ups that the browser tests of Lemon and Limonada share."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect


def build_deal(deck, *swaps):
    """Every pile, and the middle, already a set, but for the cards swapped at these positions."""
    cards = [card for cards in deck.sets for card in cards]
    for one, other in swaps:
        cards[one], cards[other] = cards[other], cards[one]
    return {"cards": cards}


def build_nearly_won_deal(deck, middle):
    """The first seat's three piles are sets, but for one card that lies in the middle."""
    cards = [card for four in deck.sets for card in four]
    cards[0], cards[middle] = cards[middle], cards[0]
    return {"cards": cards[: middle + 12]}


def get_control(page, move):
    return page.locator(f'.race [data-move="{move}"]')


def wait_until_settled(page):
    expect(page.locator(".race")).to_have_attribute("aria-busy", "false")


def tap_control(page, *moves):
    for move in moves:
        get_control(page, move).click()


def get_cards(page, part):
    """The card in each position of the `hand` or the `middle`, with None for an empty one."""
    return page.locator(f".race-{part} button").evaluate_all(
        "spots => spots.map(spot => spot.dataset.move?.slice(5) ?? null)"
    )


def get_bounding_boxes(page, spots="button.race-spot"):
    return page.locator(spots).evaluate_all(
        "spots => spots.map(spot => spot.getBoundingClientRect().toJSON())"
    )


def fits_viewport(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def play_moves(client, *moves):
    for move in moves:
        assert client.move(move)["type"] == "ack", move


class DelayingProxy:
    """A WebSocket proxy that buffers a page's moves until the test releases them."""

    def __init__(self, page):
        self._buffer, self._is_dropping = None, False
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        self._page, self._server = socket, socket.connect_to_server()
        socket.on_message(lambda text: self._is_dropping or self._forward_message(text))
        self._server.on_message(lambda text: self._is_dropping or socket.send(text))

    @contextmanager
    def drop_connection(self):
        """Drop messages in both directions, then close the socket so that the page reconnects."""
        self._is_dropping = True
        yield
        self._page.close(code=4000)
        self._is_dropping = False

    def _forward_message(self, text):
        if self._buffer is not None and json.loads(text)["type"] == "move":
            self._buffer.append(text)
        else:
            self._server.send(text)

    def __enter__(self):
        self._buffer = []

    def __exit__(self, *_):
        held, self._buffer = self._buffer, None
        for text in held:
            self._server.send(text)
