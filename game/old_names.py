"""Keeps every module and name of an earlier release importable at its old path.

The table covers the whole project. It lives in `game` because every other package imports that.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, Final

ALIASES: Final = {
    # Modules.
    "game.sitting": "game.playthrough",
    "rooms.changes.storing": "rooms.db.writes",
    "rooms.live.allowance": "rooms.live.token_bucket",
    "rooms.live.hints": "rooms.live.pubsub",
    "rooms.live.news": "rooms.live.sync",
    "rooms.prepared": "rooms.db.prepared",
    "rooms.records.edition": "rooms.records.etag",
    "voice.elsewhere": "voice.remote_claims",
    "voice.standing": "voice.permissions",
    "voice.trunk": "voice.pubsub",
    "mandli_site.admin_settings": "mandli_site.config.admin",
    "mandli_site.banner": "mandli_site.server.banner",
    "mandli_site.collector": "mandli_site.server.patches.collector",
    "mandli_site.daphne_server": "mandli_site.server.patches.daphne_sockets",
    "mandli_site.environment": "mandli_site.config.environment",
    "mandli_site.errors": "mandli_site.web.errors",
    "mandli_site.frames": "mandli_site.server.patches.frames",
    "mandli_site.health": "mandli_site.web.health",
    "mandli_site.installable": "mandli_site.web.installable",
    "mandli_site.language": "mandli_site.web.language",
    "mandli_site.logs": "mandli_site.config.logs",
    "mandli_site.one_thread": "mandli_site.web.one_thread",
    "mandli_site.proxies": "mandli_site.web.proxies",
    "mandli_site.serve": "mandli_site.server.serve",
    "mandli_site.sockets": "mandli_site.routing",
    "mandli_site.static_cache": "mandli_site.web.static_files",
    "mandli_site.web.static_cache": "mandli_site.web.static_files",
    "mandli_site.uvicorn_server": "mandli_site.server.patches.uvicorn_sockets",
    "mandli_site.voice_environment": "mandli_site.config.voice",
    # Names, under their module's present path.
    "game.bluff.state:Table": "game.bluff.state:BluffState",
    "game.game_of_bluffs.state:Table": "game.game_of_bluffs.state:GameOfBluffsState",
    "game.playthrough:Sitting": "game.playthrough:Playthrough",
    "mandli_site.config.environment:channel_layer": "mandli_site.config.backends:channel_layer",
    "mandli_site.config.environment:data_folder": "mandli_site.config.folders:data_folder",
    "mandli_site.config.environment:database": "mandli_site.config.backends:database",
    "mandli_site.config.environment:fingerprint": "mandli_site.config.folders:fingerprint",
    "mandli_site.config.environment:public_url": "mandli_site.config.origin:public_url",
    "mandli_site.config.environment:secret_key": "mandli_site.config.folders:secret_key",
    "mandli_site.server.patches.collector:calm_the_collector": (
        "mandli_site.server.patches.collector:tune_garbage_collector"
    ),
    "mandli_site.web.proxies:BehindProxies": "mandli_site.web.proxies:ProxyHeadersMiddleware",
    "mandli_site.web.static_files:StaticCache": "mandli_site.web.static_files:StaticFiles",
    "rooms.admin.filters:ByStanding": "rooms.admin.filters:ByStatus",
    "rooms.changes.hosting:HOST_GRACE": "rooms.trust:HOST_GRACE",
    "rooms.changes.limits:Deed": "rooms.changes.limits:LimitName",
    "rooms.changes.profiles:restyle": "rooms.changes.profiles:set_name_and_colour",
    "rooms.changes.settings:current": "rooms.options:current",
    "rooms.live.commands:LONGEST_SAYING": "rooms.live.talk:LONGEST",
    "rooms.live.consumers:GOODBYE_SECONDS": "rooms.live.base_consumer:GOODBYE_SECONDS",
    "rooms.live.messages:LARGEST_FRAME": "rooms.incoming:LARGEST_MESSAGE",
    "rooms.live.pubsub:Hints": "rooms.live.pubsub:PubSub",
    "rooms.live.sync:Mark": "rooms.live.sync:Revision",
    "rooms.live.sync:News": "rooms.live.sync:Changes",
    "rooms.live.sync:Progress": "rooms.live.sync:NewMoves",
    "rooms.live.sync:read_marks": "rooms.live.sync:read_revisions",
    "rooms.live.sync:read_news": "rooms.live.sync:read_changes",
    "rooms.live.table:RETRY_AFTER": "rooms.live.scheduler:RETRY_AFTER",
    "rooms.live.token_bucket:Allowance": "rooms.live.token_bucket:TokenBucket",
    "rooms.operating.databases:one_moment": "rooms.db.isolation:one_moment",
    "rooms.records.etag:edition": "rooms.records.etag:records_etag",
    "rooms.templatetags.room_page:preload_modules": "rooms.templatetags.assets:preload_folders",
    "rooms.web.api:standings": "rooms.web.api:leaderboard_rows",
    "rooms.web.profile:claim": "rooms.web.signing_in:claim",
    "rooms.web.profile:move": "rooms.web.signing_in:move",
    "rooms.web.records:standings": "rooms.web.records:leaderboard_page",
    "rooms.web.refusals:answers": "rooms.web.refusals:endpoint",
    "voice.call:Line": "voice.call:VoiceSocket",
    "voice.permissions:Standing": "voice.permissions:Permissions",
    "voice.pubsub:Trunk": "voice.pubsub:CallPubSub",
    "voice.remote_claims:Elsewhere": "voice.remote_claims:RemoteClaims",
}
_WITH_OLD_NAMES: Final = {old.partition(":")[0] for old in ALIASES if ":" in old}


class Finder:
    """An entry for `sys.meta_path`."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        if name in ALIASES:
            return ModuleSpec(name, _Moved())
        spec = PathFinder.find_spec(name, path) if name in _WITH_OLD_NAMES else None
        if spec and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
        return spec


class _Moved(Loader):
    def exec_module(self, module: ModuleType) -> None:
        # The very same module, so that patching it under either name works.
        sys.modules[module.__name__] = import_module(ALIASES[module.__name__])


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        def look_up(name: str) -> object:
            if new := ALIASES.get(f"{module.__name__}:{name}"):
                return resolve_name(new)
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = look_up
        super().exec_module(module)


sys.meta_path.insert(0, Finder)
