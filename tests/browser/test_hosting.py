import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PLAIN_HTTP_HOST
from tests.lesson_driver import LessonDriver
from tests.server_harness import create_operator_server

NARROW_VIEWPORT = {"width": 320, "height": 640}
WINDOWS = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0.0.0"


def copy_stream(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def open_tunnel(server):
    """Yield a URL. Like `ssh -R`, the tunnel adds no header and connects from loopback."""

    class TunnelHandler(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as inner:
                threading.Thread(
                    target=copy_stream, args=[self.request, inner], daemon=True
                ).start()
                copy_stream(inner, self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), TunnelHandler) as tunnel:
        tunnel.daemon_threads = True
        threading.Thread(target=tunnel.serve_forever).start()
        try:
            yield f"http://{PLAIN_HTTP_HOST}:{tunnel.server_address[1]}/"
        finally:
            tunnel.shutdown()


def test_a_faraway_relative_joins_by_the_public_link_and_cannot_stop_the_server(visit, tmp_path):
    server = create_operator_server(tmp_path)
    with open_tunnel(server) as public:
        server.arguments.append(f"--public-url={public}")
        with server:
            code, [token] = server.create_table("lemon", start=False)
            ana = visit(DESKTOP, server.url)
            with ana.page.expect_request("**/api/qr") as drawn:
                ana.open_table(code, token)
            expect(ana.page.get_by_label("Link")).to_have_value(f"{public}t/{code}")
            assert drawn.value.post_data_json == {"text": f"{public}t/{code}"}

            gran = visit(url=public)
            gran.page.goto(server.get_operator_url().replace(server.url, public))
            expect(gran.page.get_by_text("does not work")).to_be_visible()
            gran.page.goto(f"t/{code}")
            gran.page.get_by_label("Your name").fill("Vovó")
            gran.get_button("Join").click()
            expect(ana.page.locator(".seat-row", has_text="Vovó")).to_be_visible()
            gran.page.goto("")
            expect(gran.page.get_by_role("link", name="Host a class")).to_be_visible()
            expect(gran.get_button("Stop Lemontable")).to_have_count(0)
            expect(gran.page.get_by_text("Take Lemontable home")).to_have_count(0)


def test_a_teacher_is_warned_of_the_firewall_hands_out_the_file_and_stops(visit, tmp_path):
    (file := tmp_path / "the file.html").write_text("<p>Limão</p>" * 50_000)
    server = create_operator_server(tmp_path)
    server.arguments.append(f"--take-home={file}")
    with server:
        lesson = LessonDriver(server, "lemon")
        pupil = visit(NARROW_VIEWPORT, server.url)
        pupil.page.goto(f"c/{lesson.code}#seat={lesson.join(name='Ben')}")
        with pupil.page.expect_download() as download:
            pupil.page.get_by_role("link", name="Take Lemontable home").click()
        assert download.value.suggested_filename == "lemontable.html"
        assert download.value.path().read_bytes() == file.read_bytes()
        assert "content-encoding" not in server.http.get("lemontable.html").headers
        pupil.check_screen()

        teacher = visit(NARROW_VIEWPORT, server.url, locale="pt-BR", user_agent=WINDOWS)
        teacher.page.goto(server.get_operator_url())
        teacher.page.wait_for_url(server.url)
        teacher.page.goto(f"teach/{lesson.code}#seat={lesson.token}")
        expect(teacher.page.get_by_text("O Windows pode perguntar")).to_be_visible()
        teacher.check_screen()
        teacher.page.goto("")
        teacher.get_button("Encerrar o Lemontable").press("Enter")
        teacher.check_screen()
        assert server.process.poll() is None
        teacher.page.get_by_role("dialog").get_by_role("button", name="Encerrar").click()
        expect(teacher.page.get_by_role("heading", name="foi encerrado")).to_be_focused()
        teacher.check_screen()
        assert server.process.wait(30) == 0
