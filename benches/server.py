"""`homeroom serve`, as the benchmarks use it."""

import base64
import json
import resource
import subprocess
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from measure import PROGRAM

ADDRESS_SPACE = 4_000_000 * 1024
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Server:
    address: str
    pid: int

    def first_page(self) -> None:
        DIRECT.open(self.address, timeout=10).read()

    def report(self, job: str, marks: Path, form: str) -> bytes:
        part = '--cut\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n'
        head = part.format("format", "") + f"{form}\r\n" + part.format("files", f'; filename="{marks}"')
        body = head.encode() + marks.read_bytes() + b"\r\n--cut--\r\n"
        request = urllib.request.Request(
            f"{self.address}run/{job}", body, {"Content-Type": "multipart/form-data; boundary=cut"}
        )
        with DIRECT.open(request, timeout=600) as reply:
            return base64.b64decode(json.load(reply)["files"][0]["base64"])

    def peak_megabytes(self) -> float:
        return int(Path(f"/proc/{self.pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


@contextmanager
def serve() -> Iterator[Server]:
    """A server on a machine that has only 4 GB to give it."""
    process = subprocess.Popen([PROGRAM, "serve", "--no-open"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    try:
        assert process.stdout
        resource.prlimit(process.pid, resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
        yield Server(process.stdout.readline().decode().split()[-1], process.pid)
    finally:
        process.kill()
