import pytest
from typer.testing import CliRunner
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from lemontable.adapters.server.network.public_url import parse_public_url
from lemontable.cli import app
from lemontable.core.errors import SetupError
from tests.server_harness import create_operator_server

PUBLIC_URL = "https://games.example"
TAKE_HOME = b"<p>Lemon" * 20_000


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" HTTPS://Games.Example:443 \n", "https://games.example/"),
        ("http://games.example:443/Aula//", "http://games.example:443/Aula/"),
        ("https://limão.example", "https://xn--limo-ioa.example/"),
        ("http://[::1]:9000", "http://[::1]:9000/"),
    ],
)
def test_a_url_is_normalized_as_in_a_browser(text, expected):
    assert str(parse_public_url(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("", "games.example", "games.example:8000", "ftp://games.example", "https://", "http://["),
        *(PUBLIC_URL + end for end in (":port", "/?a=1", "/#a", "/a b", " x", "/<b>", "..com")),
    ],
)
def test_an_invalid_url_is_rejected_with_an_example(text):
    with pytest.raises(SetupError, match="such as https://"):
        parse_public_url(text)


def test_a_password_is_rejected_and_not_quoted():
    with pytest.raises(SetupError, match="password") as exc_info:
        parse_public_url("https://ana:hunter2@games.example")
    assert "hunter2" not in str(exc_info.value)


def test_the_url_must_match_the_root_path(tmp_path):
    flags = [f"--public-url={PUBLIC_URL}", "--root-path=/games", "--no-browser"]
    result = CliRunner().invoke(app, ["serve", f"--db={tmp_path}/a.db", "--port=0", *flags])
    assert result.exit_code == 2 and "must end in the --root-path, /games" in result.stderr


@pytest.fixture(scope="module")
def tunnelled_server(tmp_path_factory):
    server = create_operator_server(tmp_path_factory.mktemp("public"))
    (take_home := server.directory / "edition.html").write_bytes(TAKE_HOME)
    server.arguments += [f"--public-url={PUBLIC_URL}/aula", f"--take-home={take_home}"]
    with server:
        yield server


def test_the_url_is_printed_and_its_path_is_the_root_path(tunnelled_server):
    assert tunnelled_server.url.endswith("/aula/")
    assert tunnelled_server.process.stdout.readline() == f"Others can join at {PUBLIC_URL}/aula/\n"
    assert tunnelled_server.http.get("api/server").json()["public_url"] == f"{PUBLIC_URL}/aula/"


def test_the_public_origin_is_trusted_even_if_the_tunnel_rewrites_the_host(tunnelled_server):
    def create_table(origin):
        body = {"game": "lemon", "players": 2, "name": "Vovó"}
        return tunnelled_server.http.post("api/tables", json=body, headers={"origin": origin})

    socket = tunnelled_server.get_socket_url(
        create_table(PUBLIC_URL).raise_for_status().json()["code"]
    )
    with connect(socket, origin=PUBLIC_URL, proxy=None) as connection:
        assert connection.response.status_code == 101
    for other in ("http://games.example", f"{PUBLIC_URL}:8443", f"{PUBLIC_URL}.other.example"):
        assert create_table(other).json()["code"] == "other-site"
        with pytest.raises(InvalidStatus):
            connect(socket, origin=other, proxy=None)


@pytest.mark.parametrize("route", ["api/lan", "api/backup", "api/stop"])
def test_no_visitor_is_the_operator(tunnelled_server, route):
    operator_headers = {
        "authorization": f"Bearer {tunnelled_server.get_operator_url().partition('=')[2]}"
    }
    # A tunnel may be undetectable, and then only the token distinguishes its visitors.
    proxy_headers = [
        {"host": "games.example"},
        {"origin": PUBLIC_URL},
        {"x-forwarded-for": "127.0.0.1"},
    ]
    for headers in ({}, *(operator_headers | proxy_header for proxy_header in proxy_headers)):
        assert tunnelled_server.http.post(route, headers=headers).json()["code"] == "operator-only"
    assert tunnelled_server.http.get("api/server", headers=operator_headers).json()["operator"]


def test_the_take_home_file_is_an_uncompressed_download_under_the_root_path(tunnelled_server):
    reply = tunnelled_server.http.get("lemontable.html")
    assert (reply.content, reply.headers["content-length"]) == (TAKE_HOME, str(len(TAKE_HOME)))
    assert reply.headers["content-disposition"] == 'attachment; filename="lemontable.html"'
    assert "content-encoding" not in reply.headers


def test_metrics_do_not_go_through_the_tunnel(tunnelled_server):
    proxy_headers = [{}, {"host": "games.example"}, {"x-forwarded-for": "127.0.0.1"}]
    statuses = [
        tunnelled_server.http.get("metrics", headers=proxy_header).status_code
        for proxy_header in proxy_headers
    ]
    assert statuses == [200, 404, 404]
