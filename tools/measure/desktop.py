"""A private X display, and programs on it that are watched only from the outside."""

import os
import subprocess
import time
from pathlib import Path

from Xlib import X, XK, display, error
from Xlib.ext import damage, xtest
from Xlib.protocol import event

PATIENCE = 120


def wait_for(check, interval=0.002):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if found := check():
            return found
        time.sleep(interval)
    raise TimeoutError("the program never showed what was waited for")


class Desktop:
    def __init__(self, size: tuple[int, int] = (2048, 1200)) -> None:
        self.size = size

    def __enter__(self):
        quiet = {"stderr": subprocess.DEVNULL}
        screen = ["-screen", "0", "{}x{}x24".format(*self.size), "-noreset", "-displayfd", "1"]
        self.server = subprocess.Popen(["Xvfb", *screen], stdout=subprocess.PIPE, **quiet)
        name = ":" + self.server.stdout.readline().decode().strip()
        self.environment = {**os.environ, "DISPLAY": name, "WAYLAND_DISPLAY": ""}
        self.manager = subprocess.Popen(["openbox"], env=self.environment, stdout=subprocess.DEVNULL, **quiet)
        self.x = display.Display(name)
        self.x.damage_query_version()
        wait_for(lambda: self.root_property("_NET_SUPPORTING_WM_CHECK"))
        # It starts in the middle, where a new window would light up whatever is under it.
        self.move_pointer(self.x.screen().root, 0, 0)
        time.sleep(1)
        return self

    def __exit__(self, *_):
        self.manager.terminate()
        self.server.terminate()

    def root_property(self, name):
        found = self.x.screen().root.get_full_property(self.x.intern_atom(name), X.AnyPropertyType)
        return list(found.value) if found else []

    def press(self, *keys: str) -> None:
        """Holds them down in this order, and lets go."""
        codes = [self.x.keysym_to_keycode(XK.string_to_keysym(key)) for key in keys]
        for code in codes:
            xtest.fake_input(self.x, X.KeyPress, code)
        for code in reversed(codes):
            xtest.fake_input(self.x, X.KeyRelease, code)
        self.x.flush()

    def move_pointer(self, window, x: int, y: int) -> None:
        """To a pixel of that window."""
        on_screen = self.x.screen().root.translate_coords(window, x, y)
        xtest.fake_input(self.x, X.MotionNotify, x=on_screen.x, y=on_screen.y)
        self.x.flush()

    def set_button(self, is_down: bool) -> None:
        xtest.fake_input(self.x, X.ButtonPress if is_down else X.ButtonRelease, 1)
        self.x.flush()


class Program:
    """Starts a command, and waits for its first picture."""

    def __init__(self, desktop, command):
        self.desktop, self.command = desktop, command

    def __enter__(self):
        began = time.perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.command, env=self.desktop.environment, **quiet)
        [number] = wait_for(lambda: self.desktop.root_property("_NET_CLIENT_LIST"), 0.005)
        self.window = self.desktop.x.create_resource_object("window", number)
        wait_for(self.has_picture, 0.005)
        self.start_seconds = time.perf_counter() - began
        self.window.damage_create(damage.DamageReportRawRectangles)
        self.desktop.x.sync()
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        wait_for(lambda: not self.desktop.root_property("_NET_CLIENT_LIST"))

    def band(self, height, share_above=0.5):
        size = self.window.get_geometry()
        top = int((size.height - height) * share_above)
        return self.window.get_image(0, top, size.width, height, X.ZPixmap, 0xFFFFFF).data

    def has_picture(self):
        try:
            # The middle of a grid can be a bare gap.
            return any(len(set(memoryview(self.band(8, share)).cast("I"))) > 4 for share in (0.5, 0.42, 0.3))
        except error.XError:
            return False

    def expose(self) -> None:
        """Asks it to paint its window again."""
        exposure = event.Expose(window=self.window, x=0, y=0, width=1, height=1, count=0)
        self.window.send_event(exposure, X.ExposureMask)
        self.desktop.x.flush()

    def paints(self, action, seconds):
        """Yields the seconds from `action` to each time that the window's middle row is painted."""
        x, middle = self.desktop.x, self.window.get_geometry().height // 2
        while x.pending_events():
            x.next_event()
        began = time.perf_counter()
        action()
        while time.perf_counter() - began < seconds:
            while x.pending_events():
                area = getattr(x.next_event(), "area", None)
                if area and area.y <= middle < area.y + area.height:
                    yield time.perf_counter() - began
            time.sleep(0.0005)

    def seconds_to_change(self, action):
        """From `action` to the first paint that changes the picture."""
        height = self.window.get_geometry().height
        before = self.band(height)
        return next(seconds for seconds in self.paints(action, 5) if self.band(height) != before)

    def usage(self):
        """The seconds of CPU and the wake-ups of all its threads so far."""
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        rows = [[int(number) for number in thread.read_text().split()] for thread in threads]
        return sum(row[0] for row in rows) / 1e9, sum(row[2] for row in rows)

    def megabytes(self):
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
