"""Stand-ins for `tailscale` and `cloudflared`, which forward through real Caddy with TLS.

Their arguments, output and forwarded headers follow the real programs' source:
cmd/tailscale/cli/serve_v2.go and ipn/ipnlocal/serve.go in tailscale/tailscale, and
cmd/cloudflared/tunnel/quick_tunnel.go and connection/observer.go in cloudflare/cloudflared.
A test chooses what they do through files in the folder `STAND_IN_FOLDER`.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

FUNNEL_NAME = "laptop.tailnet.test"
QUICK_NAMES = [f"{words}.quick.test" for words in ("red-fox", "old-owl", "shy-yak")]
ENABLING_PAGE = "https://login.tailscale.test/f/funnel?node=n1"
# Cloudflare adds to a visitor's own X-Forwarded-For, where Tailscale replaces it.
APPENDING = """trusted_proxies 0.0.0.0/0
header_up X-Forwarded-Proto https
header_up CF-Connecting-IP {remote_host}"""
FUNNELLING = "header_up Tailscale-Funnel-Request ?1"


def caddy_command(folder, name, upstream, directives=""):
    options = (
        "admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects\n"
        f"storage file_system {os.environ['STAND_IN_CERTIFICATES']}\ngrace_period 1ms"
    )
    site = f"tls internal\nreverse_proxy {upstream} {{\n{directives}\n}}"
    (folder / "Caddyfile").write_text(f"{{\n{options}\n}}\n{name} {{\n{site}\n}}\n")
    return [os.environ["STAND_IN_CADDY"], "run", "--config", folder / "Caddyfile"]


def forward(folder, name, upstream, directives=""):
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with (folder / "caddy.log").open("a") as log:
        command = caddy_command(folder, name, upstream, directives)
        return subprocess.Popen(command, env=homes, stdout=log, stderr=log)


def trouble(folder, program):
    path = folder / f"{program}-trouble"
    return path.read_text() if path.exists() else ""


def tailscale(folder, arguments):
    state = trouble(folder, "tailscale")
    if state == "no daemon":
        sys.exit("failed to connect to local tailscaled; it doesn't appear to be running")
    match arguments:
        case ["status", "--json"]:
            backend = state if state in ("NeedsLogin", "Stopped") else "Running"
            print(json.dumps({"BackendState": backend, "Self": {"DNSName": f"{FUNNEL_NAME}."}}))
        case ["funnel", _] if state == "no funnel":
            print("\nFunnel is not enabled on your tailnet.\nTo enable, visit:")
            print(f"\n         {ENABLING_PAGE}\n", flush=True)
            signal.pause()
        case ["funnel", port] if state == "denied":
            sys.exit(
                "sending serve config: Access denied: serve config denied\n\n"
                f"Use 'sudo tailscale funnel {port}'.\n"
                "To not require root, use 'sudo tailscale set --operator=$USER' once."
            )
        case ["funnel", port] if port.isdecimal():
            caddy = forward(folder, FUNNEL_NAME, f"127.0.0.1:{port}", FUNNELLING)
            print(f"Available on the internet:\n\nhttps://{FUNNEL_NAME}/")
            print(f"|-- proxy http://127.0.0.1:{port}\n\nPress Ctrl+C to exit.", flush=True)
            caddy.wait()
        case _:
            sys.exit("Error: invalid argument format")


def cloudflared(folder, arguments):
    def log(message, level="INF"):
        print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, message, file=sys.stderr, flush=True)

    options = dict(zip(arguments[1::2], arguments[2::2], strict=True))
    assert (arguments[0], set(options) - {"--protocol"}) == ("tunnel", {"--url", "--config"})
    protocol = options.get("--protocol", "quic")
    assert "ingress" not in Path(options["--config"]).read_text()
    log(
        "Thank you for trying Cloudflare Tunnel. Its terms (https://www.cloudflare.test/terms/) "
        "apply. For production, follow: https://developers.cloudflare.test/connect-apps"
    )
    log("Requesting new quick Tunnel on quick.test...")
    if trouble(folder, "cloudflared") == "offline":
        sys.exit(
            'failed to request quick Tunnel: Post "https://api.quick.test/tunnel": no such host'
        )
    with (folder / "starts").open("a") as starts:
        name = QUICK_NAMES[starts.tell()]
        starts.write(".")
    title = (
        "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    )
    border = f"+{'-' * (len(title) + 4)}+"
    for line in (border, f"|  {title}  |", f"|  {f'https://{name}':{len(title)}}  |", border):
        log(line)
    # UDP is blocked here, and behind the firewall so is all else.
    if protocol == "quic" or trouble(folder, "cloudflared") == "firewall":
        log('Unable to establish connection with Cloudflare edge error="i/o timeout"', "ERR")
        signal.pause()
    caddy = forward(folder, name, options["--url"], APPENDING)
    log(f"Registered tunnel connection connIndex=0 event=0 location=bom01 protocol={protocol}")
    if trouble(folder, "cloudflared") == "lingers":
        signal.signal(signal.SIGTERM, lambda *_: time.sleep(30))
    while caddy.poll() is None:
        if trouble(folder, "cloudflared") == f"forgets {name}":
            log(
                'Register tunnel error from server side error="Unauthorized: Tunnel not found"',
                "ERR",
            )
        time.sleep(0.1)


if __name__ == "__main__":
    program = {"tailscale": tailscale, "cloudflared": cloudflared}[sys.argv[1]]
    program(Path(os.environ["STAND_IN_FOLDER"]), sys.argv[2:])
