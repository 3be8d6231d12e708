"""nginx, as a school would put it in front of Bedside: HTTPS, a path prefix, and several gateways in turn."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from harness.processes import Process, listening

_TOOLS = Path(__file__).parents[2] / ".tools" / "bin"
_CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
  access_log off;
  client_body_temp_path body; proxy_temp_path proxy;
  fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
  upstream gateways {{ {servers} }}
  server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate cert.pem; ssl_certificate_key key.pem;
    location {prefix}/ {{
      proxy_pass http://gateways{ending};
      proxy_set_header X-Forwarded-For $remote_addr;
    }}
    location / {{ return 404; }}
  }}
}}
"""


class Proxy(Process):
    """Its certificate is self-signed. Unless it `strips` the prefix, the gateways see that in each path."""

    def __init__(self, folder: Path, port: int, prefix: str, gateways: Sequence[Process], *, strips: bool) -> None:
        if not (program := shutil.which("nginx") or shutil.which("nginx", path=_TOOLS)):
            raise RuntimeError("nginx is not installed: run scripts/install-programs")
        certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem"
        subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
        servers = " ".join(f"server {gateway.address};" for gateway in gateways)
        config = _CONFIG.format(servers=servers, port=port, prefix=prefix, ending="/" if strips else "")
        (folder / "nginx.conf").write_text(config)
        super().__init__([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"], port, folder / "nginx.log")

    def _ready(self) -> bool:
        return listening(self.port)
