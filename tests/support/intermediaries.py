"""Things to put between a browser and Home Assistant, all on loopback."""

import asyncio
from contextlib import asynccontextmanager
import json
import shutil

from script.harness import free_port, until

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
