import threading
from contextlib import closing

import pytest
from click.testing import CliRunner

from game.cli import main
from game.voices import natural
from tests.game.voices.loopback import Handler, serving
from tests.game.voices.test_studio import wait_until
from tests.natural import hub_file

JOHN = "en_US-john-medium.onnx"


class Hub(Handler):
    def file(self):
        return next((file for file in natural.FILES if self.path.endswith(file.remote)), None)

    def do_HEAD(self):
        if not (file := self.file()):
            return self.answer(b"", 404)
        headers = {"ETag": f'"{file.sha256}"', "X-Repo-Commit": "a" * 40}
        return self.answer(b"", headers=headers, length=file.size)

    def do_GET(self):
        if not (file := self.file()):
            return self.answer(b"", 404)
        self.server.fetched.append(file.name)
        body = self.server.paths[file].read_bytes()
        fault = self.server.fault if file.name == JOHN else None
        if fault == "refuse":
            return self.answer(b"", 403)
        if fault == "stall":
            self.answer(body[: file.size // 2], length=file.size)
            return self.server.released.wait()
        return self.answer(body[:-4] + b"oops" if fault == "damage" else body)


@pytest.fixture
def hub(monkeypatch, tmp_path):
    paths = {file: hub_file(file.remote) for file in natural.FILES}
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    with serving(Hub, monkeypatch, "HF_ENDPOINT") as server:
        server.paths, server.fetched, server.fault = paths, [], None
        server.released = threading.Event()
        yield server
        server.released.set()


def run(download):
    download.start()
    wait_until(lambda: not download.running)


@pytest.mark.parametrize(("fault", "cause"), [("damage", "damaged"), ("refuse", "connection")])
def test_a_broken_download_is_told_and_then_mended(hub, tmp_path, fault, cause):
    hub.fault = fault
    with closing(natural.Download(tmp_path)) as download:
        run(download)
        assert cause in download.error
        assert not natural.installed(tmp_path)
        hub.fault, hub.fetched = None, []
        run(download)
    assert (download.error, download.fraction, hub.fetched) == (None, 1, [JOHN])
    assert natural.installed(tmp_path)


def test_the_command_finishes_a_download_that_was_closed_halfway(hub, tmp_path):
    cache = tmp_path / "cache"
    hub.fault = "stall"
    with closing(natural.Download(cache)) as download:
        download.start()
        wait_until(lambda: download.fraction > 0.6)
    assert download.fraction < 0.8
    assert not (download.running or download.error or natural.installed(cache))
    hub.fault = None
    result = CliRunner().invoke(main, "voices --download", env={"HEARSAY_HOME": str(tmp_path)})
    assert result.exit_code == 0 and "en_US-john-medium" in result.stdout
    assert not (natural.folder_in(cache) / "unfinished").exists()


def test_a_folder_that_cannot_be_written_is_named(hub, tmp_path):
    (tmp_path / "cache").touch()
    result = CliRunner().invoke(main, "voices --download", env={"HEARSAY_HOME": str(tmp_path)})
    assert result.exit_code == 1 and str(tmp_path / "cache") in result.stderr


def test_listing_downloads_nothing(hub, tmp_path):
    result = CliRunner().invoke(main, "voices", env={"HEARSAY_HOME": str(tmp_path)})
    assert "m3" in result.stdout and "hearsay voices --download" in result.stdout
    assert hub.fetched == []
