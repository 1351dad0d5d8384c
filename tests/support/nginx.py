"""A real nginx on loopback, running deploy/nginx.conf."""

import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import ROOT, free_port, is_listening, wait_for

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


@contextmanager
def running_nginx(replicas, is_disk_writable=True, **edits):
    """Gives its port. Only the addresses and the scratch folder differ from the shipped file."""
    if not NGINX:
        pytest.skip("no nginx (Debian: apt install nginx-light)")
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        edits |= {
            "server sudoku:8000 max_fails=0;": "".join(
                f"server 127.0.0.1:{r.port} max_fails=0;" for r in replicas
            ),
            "listen 8080": f"listen 127.0.0.1:{port}",
            " /tmp/nginx": f" {folder}/nginx",
        }
        text = (ROOT / "deploy/nginx.conf").read_text()
        for old, new in edits.items():
            assert old in text
            text = text.replace(old, new)
        Path(folder, "nginx.conf").write_text(text)
        with subprocess.Popen(
            [NGINX, "-e", "stderr", "-c", f"{folder}/nginx.conf", "-g", "daemon off;"]
        ) as nginx:
            try:
                wait_for(lambda: is_listening(port), 10)
                if not is_disk_writable:
                    Path(folder, "nginx-body").rmdir()
                yield port
            finally:
                nginx.terminate()
