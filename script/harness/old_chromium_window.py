"""A window of Chromium 56. This file runs on Python 3.6, in the environment that has PyQt5 5.9.

It takes one JSON command a line, and answers each with a line. Only what this engine's DevTools
cannot do is done here.
"""

import json
import sys

from PyQt5.QtCore import QSocketNotifier, Qt, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import (
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineSettings,
    QWebEngineView,
)
from PyQt5.QtWidgets import QApplication


class Window(QWebEngineView):
    def __init__(self) -> None:
        super().__init__()
        # A profile with no name is kept in memory, so every window is a new device.
        self.setPage(QWebEnginePage(QWebEngineProfile(self), self))
        self.settings().setAttribute(QWebEngineSettings.LocalStorageEnabled, True)
        self.load(QUrl("about:blank"))
        self.show()

    def run_next_command(self) -> None:
        line = sys.stdin.readline()
        if not line:
            QApplication.quit()
            return
        name, *arguments = json.loads(line)
        {"resize": self.resize, "screenshot": self.screenshot, "press": self.press}[name](
            *arguments
        )
        print("done", flush=True)

    def screenshot(self, path: str) -> None:
        self.grab().save(path)

    def press(self, key: str) -> None:
        QTest.keyClick(self.focusProxy(), getattr(Qt, "Key_" + key))


application = QApplication(sys.argv)
window = Window()
commands = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
commands.activated.connect(window.run_next_command)
application.exec_()
