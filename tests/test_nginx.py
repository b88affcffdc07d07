"""The shipped nginx configuration, alongside other sites."""

import re
from pathlib import Path

import httpx

from lemontable.api.routes.gradebook import EXPORT_TIMEOUT_SECONDS
from tests.programs import run_nginx
from tests.server_harness import Server


def add_other_sites(site_config):
    """Add a default site like Debian's, and a named site."""
    listen = re.search(r"listen [\d.:]+", site_config)[0]
    default = f"server {{ {listen} default_server; server_name _; return 404; }}"
    return f"{default} {site_config} server {{ {listen}; server_name school.test; return 204; }}"


def test_nginx_serves_alongside_a_default_site_and_blocks_the_metrics(tmp_path):
    with (
        Server(tmp_path, "--root-path=/games") as server,
        run_nginx(tmp_path, [server.port], add_other_sites) as url,
        httpx.Client(trust_env=False) as http,
    ):
        assert http.get(f"{url}healthz").status_code == 200
        assert http.get(url, headers={"host": "games.test"}).status_code == 200
        assert http.get(url, headers={"host": "school.test"}).status_code == 204
        assert server.http.get("metrics/").status_code == 200
        for path in ("metrics", "metrics/", "metrics//", "/metrics", "metrics%20", "%6Detrics/"):
            assert http.get(url + path).status_code == 404, path


def test_the_proxy_timeout_exceeds_the_export_timeout():
    site_config = (Path(__file__).parents[1] / "deploy/nginx.conf").read_text("utf-8")
    seconds = re.search(r"location /games/ {.*?proxy_read_timeout (\d+)s", site_config, re.S)[1]
    assert int(seconds) > EXPORT_TIMEOUT_SECONDS
