"""Things to put between a browser and Home Assistant, all on loopback."""

import asyncio
from contextlib import asynccontextmanager, suppress
import json
import shutil

from script.harness import free_port, until
from script.harness.ports import LOOPBACK

NGINX_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  access_log off;
  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
  uwsgi_temp_path temp; scgi_temp_path temp;
  server {
    listen 127.0.0.1:%(port)d ssl;
    ssl_certificate certificate.pem;
    ssl_certificate_key key.pem;
    location / {
      proxy_pass %(upstream)s;
      proxy_http_version 1.1;
      proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection upgrade;
      proxy_read_timeout 30s;
      proxy_send_timeout 30s;
    }
  }
}
"""


class Cable:
    """A TCP relay that can fail as a network does. Use it with `async with`."""

    def __init__(self, ha):
        self.drops_traffic = False
        """Lose everything, closes included."""
        self._is_plugged = True
        self._ha = ha
        self._ends = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, LOOPBACK, 0)
        self.url = f"http://{LOOPBACK}:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.unplug()

    def unplug(self):
        """End every connection, and turn new ones away."""
        self._is_plugged = False
        while self._ends:
            self._ends.pop().transport.abort()

    def plug(self):
        self._is_plugged = True

    async def _relay(self, from_browser, to_browser):
        if not self._is_plugged:
            to_browser.close()
            return
        from_ha, to_ha = await asyncio.open_connection(LOOPBACK, self._ha.port)
        self._ends += [to_browser, to_ha]
        await asyncio.gather(self._copy(from_browser, to_ha), self._copy(from_ha, to_browser))

    async def _copy(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if not self.drops_traffic:
                    writer.write(data)
        if not self.drops_traffic:
            writer.close()


@asynccontextmanager
async def nginx(ha, folder):
    """Yield the address of an nginx with TLS that ends a connection after 30 idle seconds."""
    port = free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=proxy -keyout key.pem"
    openssl = await asyncio.create_subprocess_exec(
        "openssl", *request.split(), "-out", "certificate.pem", cwd=folder
    )
    assert await openssl.wait() == 0
    (folder / "nginx.conf").write_text(NGINX_CONFIGURATION % {"port": port, "upstream": ha.url})
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    process = await asyncio.create_subprocess_exec(
        program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"
    )
    try:
        await until((folder / "nginx.pid").exists)
        yield f"https://proxy.test:{port}"
    finally:
        process.terminate()
        await process.wait()


async def rewrite_messages(page, rewrite):
    """Pass what the server sends through `rewrite`, from the next navigation on."""

    def intercept(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket.send(json.dumps(rewrite(json.loads(text)))))

    await page.route_web_socket("**/api/display/ws", intercept)
