"""A page recovers from the failure of its server and of its database."""

from playwright.sync_api import expect

from tests.deployment import Deployment, freeze_server
from tests.postgres import PostgresCluster


def test_a_page_leaves_a_frozen_server_and_explains_an_outage(visit, tmp_path):
    with PostgresCluster() as cluster, Deployment(tmp_path, cluster.create_database()) as district:
        code, tokens = district.create_table("good-deals", people=2)
        page = visit(url=district.url).open_table(code, tokens[1]).page
        expect(page.locator(".game-area")).to_be_visible()
        with (
            freeze_server(district.get_routed_server(code)),
            district.connect(code, tokens[0], table=True) as ana,
        ):
            ana.wait_for_message("table", lambda table: table["seats"][1]["online"])
        cluster.stop()
        expect(page.get_by_text("cannot reach its database")).to_be_visible()
        cluster.start()
        expect(page.locator(".notice")).to_have_count(0)
