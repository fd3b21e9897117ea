"""Hosting and joining over WebSocket, with the Linux game at the other end. All on loopback."""

import http.client
import os
import re
import signal
import socket
import subprocess
from collections import Counter

from wine import GAME, LINUX_GAME, PATIENCE, SOURCE, WORK, WineTest, lines_of, summary_in

WINDOWS, LINUX = ("wine", GAME), (LINUX_GAME,)
SITE = SOURCE / "build/web"
TICKS_SEEN = 420
FIGHT = ("--bots=8", "--skill=archmage", "--arena=ossuary", "--mod=meteor", "--weapon=meteor",
         "--seed=1", "--trace=server.jsonl")
GUEST = ("--name=Zoë", f"--ticks={TICKS_SEEN}", "--trace=guest.jsonl")


def traced(name, event):
    return [line for line in lines_of(WORK / name) if line["event"] == event]


class Network(WineTest):
    def serve(self, game, *words):
        """Starts a server, which stops by itself if all else fails. Gives it and its port."""
        output = WORK / "server.txt"
        nowhere = str(WORK / "no home")
        with open(output, "wb") as out:
            server = subprocess.Popen(
                [*game, "serve", "--bind=127.0.0.1", "--port=0", f"--ticks={PATIENCE * 120}",
                 *words], cwd=WORK, stdin=subprocess.DEVNULL, stdout=out, stderr=out,
                env=dict(os.environ, XDG_DATA_HOME=nowhere, XDG_CONFIG_HOME=nowhere))
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        link = self.wait_until(lambda: re.search(rb"http://127.0.0.1:(\d+)/", output.read_bytes()),
                               "the server's link")
        return server, int(link[1])

    def connect(self, port):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        connection.connect()
        return connection

    def get(self, port, path, **headers):
        connection = self.connect(port)
        connection.request("GET", path, headers=headers)
        return connection.getresponse()

    def assert_saw_the_match(self, guest):
        """The guest played, got the server's mod, and showed each death once."""
        summary = summary_in(guest.stdout)
        self.assertIn("Zoë", [player["name"] for player in summary["players"]])
        last = summary["ticks"]
        self.wait_until(lambda: lines_of(WORK / "server.jsonl")[-1]["tick"] > last, "the trace")
        died = Counter(death["id"] for death in traced("server.jsonl", "die")
                       if last - TICKS_SEEN < death["tick"] <= last)
        shown = traced("guest.jsonl", "death_animation")
        self.assertEqual(Counter(death["id"] for death in shown), died)
        self.assertIn("meteor/meteor-strike", [death["animation"] for death in shown])

    def test_it_hosts_a_linux_guest_who_has_the_password(self):
        _, port = self.serve(WINDOWS, *FIGHT, "--password=hibou é")
        link = f"ws://127.0.0.1:{port}"
        self.linux_game("join", link, "--password=owl", status=1, says="the password is wrong")
        self.assert_saw_the_match(self.linux_game("join", link, *GUEST, "--password=hibou é"))

    def test_it_joins_a_linux_server(self):
        _, port = self.serve(LINUX, *FIGHT)
        self.assert_saw_the_match(self.unseen("join", f"127.0.0.1:{port}", *GUEST))

    def test_a_guest_in_a_window_is_told_when_the_server_closes(self):
        server, port = self.serve(LINUX, *FIGHT)
        guest = self.start("join", f"http://127.0.0.1:{port}/", "--name=Zoë")
        self.window()
        self.wait_to_hear("Zoë has joined")
        server.send_signal(signal.SIGTERM)
        self.wait_to_hear("the server has closed")
        self.assertEqual(guest.wait(PATIENCE), 0)

    def test_it_serves_the_whole_game_from_the_zip_and_nothing_else(self):
        _, port = self.serve(WINDOWS, "--bots=0")
        self.assertEqual(self.get(port, "/").getheader("location"), "play/?join")
        for file in [SITE / "play/index.html", *SITE.glob("game/*")]:
            path = f"/{file.relative_to(SITE)}"
            self.assertTrue(self.get(port, path).read() == file.read_bytes(), path)
        for path in ("/../README.txt", "/..\\README.txt", "/play/..%5c..%5cREADME.txt", "/NUL",
                     "/play/con.html", "/index.html::$DATA", "/index.html.", "/C:/windows/win.ini"):
            self.assertIn(self.get(port, path).status, (403, 404), path)
        with self.assertRaises(ConnectionError):
            self.get(port, "/ws", Connection="Upgrade", Upgrade="something else")
        self.assertEqual(self.get(port, "/play/").status, 200)

    def test_a_hundred_callers_are_answered_whichever_of_them_leave(self):
        _, port = self.serve(WINDOWS, "--bots=0")
        callers = [self.connect(port) for _ in range(100)]
        for caller in callers[:20]:
            caller.close()
        for caller in callers[20:]:
            caller.request("GET", "/")
        self.assertEqual([caller.getresponse().status for caller in callers[20:]], [302] * 80)

    def test_a_call_or_a_port_that_is_no_good_is_explained(self):
        with socket.socket() as ours:
            ours.bind(("127.0.0.1", 0))
            port = ours.getsockname()[1]
            self.unseen("join", f"127.0.0.1:{port}", status=1, says="no server answered")
            self.unseen("join", f"wss://127.0.0.1:{port}", status=1, says="in a browser")
            ours.listen()
            self.game("serve", "--bind=127.0.0.1", f"--port={port}", "--ticks=1", status=1,
                      says="it may be in use")
