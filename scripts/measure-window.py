#!/usr/bin/env python3
"""Measures the real window against a bare eframe one: first frame, memory, and work at idle.

Usage: cargo build --release --features bench --bins --examples && xvfb-run -a scripts/measure-window.py
It needs Linux and an X display without a window manager.
"""

import contextlib
import ctypes
import http.client
import itertools
import json
import os
import statistics
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).parent.parent / "target")) / "release"
APP, BARE = RELEASE / "twilight-companion", RELEASE / "examples" / "bare_window"
RUNS, IDLE_SECONDS = 9, 9
SUBSTRUCTURE_NOTIFY, MAP_NOTIFY = 1 << 19, 19

x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))
x11.XSelectInput(display, x11.XDefaultRootWindow(display), SUBSTRUCTURE_NOTIFY)


def launch(command: list[str | Path]) -> tuple[subprocess.Popen[str], float]:
    """Returns the milliseconds until the window is shown, which eframe does once it has painted."""
    x11.XSync(display, True)
    event, started = (ctypes.c_int * 48)(), time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    while event[0] != MAP_NOTIFY:
        x11.XNextEvent(display, event)
    return process, (time.perf_counter() - started) * 1000


def status(process: subprocess.Popen[str], field: str) -> int:
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:"))


def start_and_memory(command: list[str | Path]) -> tuple[float, float]:
    process, milliseconds = launch(command)
    time.sleep(1.5)
    mebibytes = status(process, "VmRSS") / 1024
    process.kill()
    process.wait()
    return milliseconds, mebibytes


def seat_phone(url: str, seat: int) -> threading.Thread:
    """Takes a seat, and keeps a request waiting as the page does. The thread ends with its line."""
    link = urlsplit(url)
    phone = http.client.HTTPConnection(link.netloc)

    def post(request: str, *messages: dict[str, object]) -> bool:
        body = "\n".join(map(json.dumps, messages))
        phone.request("POST", f"{link.path}line/{seat:032x}/{request}", body, {"Origin": f"http://{link.netloc}"})
        answer = phone.getresponse()
        answer.read()
        return answer.status < 300

    def listen() -> None:
        with contextlib.suppress(ConnectionError):
            numbers = itertools.count()
            while post(f"wait/{next(numbers)}"):
                pass

    if not post("send/0", {"is": "hello", "token": f"{seat:032x}"}, {"is": "sit", "seat": seat}):
        raise SystemExit("The app refused a phone.")
    listening = threading.Thread(target=listen)
    listening.start()
    return listening


def idle_wakeups(save: Path, seats: int) -> int:
    """How often the window's thread runs while nothing happens. It cannot repaint without running."""
    process, _ = launch([APP, "open", save] + (["--phones", "127.0.0.1:0"] if seats else []))
    url = process.stdout.readline().strip() if seats and process.stdout else ""
    phones = [seat_phone(url, seat) for seat in range(seats)]
    time.sleep(3)
    before = status(process, "voluntary_ctxt_switches")
    time.sleep(IDLE_SECONDS)
    wakeups = status(process, "voluntary_ctxt_switches") - before
    stayed = all(phone.is_alive() for phone in phones)
    process.kill()
    process.wait()
    if not stayed:
        raise SystemExit("A phone lost its line.")
    return wakeups


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TWILIGHT_COMPANION_DIR"] = folder
        save = Path(folder) / "late.twilight"
        simulate = ["simulate", "--players", "8", "--seed", "1", "--depth", "sheets", "--save"]
        subprocess.run([APP, *simulate, save], check=True, stdout=subprocess.DEVNULL)
        lines = save.read_text().splitlines(keepends=True)
        save.write_text("".join(lines[: next(n for n, line in enumerate(lines) if "AThroneForTheTaking" in line)]))

        runs = [(start_and_memory([BARE]), start_and_memory([APP, "open", save])) for _ in range(RUNS)]
        for figure, (name, unit) in enumerate([("First frame", "ms"), ("Resident memory", "MiB")]):
            bare, app = (statistics.median(run[which][figure] for run in runs) for which in (0, 1))
            print(f"{name}: {app:.0f} {unit}, against {bare:.0f} {unit} bare ({app / bare:.2f}x)")
        for seats in (0, 8):
            print(f"Wake-ups of the window in {IDLE_SECONDS} idle seconds, with {seats} phones: {idle_wakeups(save, seats)}")


if __name__ == "__main__":
    main()
