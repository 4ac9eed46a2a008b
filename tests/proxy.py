"""A network between a page and its server, on loopback, that can stop passing bytes."""

import socket
import socketserver
from contextlib import suppress
from select import select
from threading import Thread


class Proxy(socketserver.ThreadingTCPServer):
    """While it is stalled it swallows every byte, and closes nothing."""

    daemon_threads = True

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), Relay)
        self.server_port, self.port, self.is_stalled = server_port, self.server_address[1], False
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        address = ("127.0.0.1", self.server.server_port)
        with suppress(OSError), socket.create_connection(address) as upstream:
            other = {self.request: upstream, upstream: self.request}
            while True:
                for source in select(list(other), [], [])[0]:
                    if not (data := source.recv(65_536)):
                        return
                    if not self.server.is_stalled:
                        other[source].sendall(data)
