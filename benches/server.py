"""`homeroom serve` over HTTPS on loopback, and the devices that call it."""

import http.client
import itertools
import json
import os
import shutil
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from measure import PROGRAM, SCRATCH

PRESSES = itertools.count()


class Device:
    def __init__(self, link: str) -> None:
        # The server made its certificate a moment ago.
        trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
        self.connection = http.client.HTTPSConnection(urlsplit(link).netloc, context=trusting)
        self.connection.request("POST", "/join", json.dumps({"secret": link.rsplit("/")[-1], "name": "Office"}))
        response = self.connection.getresponse()
        response.read()
        self.cookie = response.headers["Set-Cookie"].split(";")[0]

    def reconnect(self) -> None:
        """The server closes a connection that has been idle for ten seconds."""
        self.connection.close()
        self.connection.connect()

    def ask(self, request: object) -> Any:  # noqa: ANN401
        self.connection.request(
            "POST", "/api", json.dumps({"language": "en", "request": request}), {"Cookie": self.cookie}
        )
        reply = json.load(self.connection.getresponse())
        assert "done" in reply["outcome"], reply
        return reply["outcome"]["done"]["value"]

    def tutor(self, name: str) -> "Device":
        user = {"name": name, "role": {"tutor": [name]}}
        return Device(self.ask({"general": {"kind": "add-device", "user": user}})["address"])

    def take_roll(self, name: str, day: str, moments: list[float]) -> list[float]:
        """A step at each moment, after which it reads the roll as the page does. Gives the seconds of each save."""
        reading = {"read": {"kind": "roll", "class": name, "day": day}}
        self.reconnect()
        roll, seconds = self.ask(reading), []
        for step, (moment, tapped) in enumerate(zip(moments, [1, 8, 4, 2, 0], strict=True)):
            asked = [tile for tile in roll["tiles"] if tile["asked_from"] == 0]
            verdicts = roll["stages"][0]["verdicts"]
            pupils = [
                {"key": tile["key"], "shown": tile["shown"], "verdict": verdicts[place >= tapped]}
                for place, tile in enumerate(asked)
            ]
            change = {"kind": "step", "day": day, "class": name, "allowed": 5, "round": step or None, "pupils": pupils}
            time.sleep(max(0, moment - time.perf_counter()))
            start = time.perf_counter()
            self.ask({"change": {"press": f"a{next(PRESSES):015}", "change": change}})
            seconds.append(time.perf_counter() - start)
            roll = self.ask(reading)
        assert roll["state"] == "taken"
        return seconds


@dataclass
class Server:
    office: Device
    pid: int

    def peak_megabytes(self) -> float:
        return int(Path(f"/proc/{self.pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


@contextmanager
def serve(school: Path) -> Iterator[Server]:
    home = SCRATCH / "home"
    shutil.rmtree(home, ignore_errors=True)
    process = subprocess.Popen(
        [PROGRAM, "serve", school, "--no-open", "--listen", "127.0.0.1:0"],
        env=os.environ | {"XDG_CONFIG_HOME": str(home)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    try:
        assert process.stdout
        yield Server(Device(process.stdout.readline().decode().strip()), process.pid)
    finally:
        process.kill()
