import re
from urllib.parse import urljoin

from config import static_files


def test_a_pages_files_are_kept_for_good_and_so_are_the_modules_that_they_import(client, db):
    addresses = re.findall(r'"(/static/[^"]+)"', client.get("/admin/login/").text)
    assert any(each.endswith("worlds/admin.css") for each in addresses)
    module = urljoin(static_files.VersionedStorage().url("web/js/party/x.js"), "../play.js")
    for address in (*addresses, module):
        response = client.get(address)
        assert (response.status_code, "immutable" in response["Cache-Control"]) == (200, True)


def test_an_address_with_no_version_is_checked_at_every_use(client):
    assert "max-age=0" in client.get("/static/web/js/play.js")["Cache-Control"]
    assert client.get("/static/0123456789/web/js/play.js").status_code == 404


def test_the_version_changes_with_any_file(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    versions = set()
    for text in ("a", "b", "a"):
        (tmp_path / "play.js").write_text(text)
        versions.add(static_files.version.__wrapped__())
    assert len(versions) == 2
