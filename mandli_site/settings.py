"""Safe with nothing set. `docs/running.md` lists the environment variables."""

from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from mandli_site.config import backends, environment, folders, origin
from mandli_site.config.admin import *  # noqa: F403
from mandli_site.config.voice import voice_settings

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/, static/ and locale/ inside this package; a checkout, beside it.
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
DATA_DIR = folders.data_folder()

DEBUG = environment.switch("MANDLI_DEBUG", default=False)
SECRET_KEY = folders.secret_key(DATA_DIR)
MANDLI_PUBLIC_URL = origin.public_url()
# `mandli serve` sets this from its options.
MANDLI_LISTEN_HOST = environment.text("MANDLI_LISTEN_HOST")
MANDLI_RATE_LIMITS = environment.switch("MANDLI_RATE_LIMITS", default=True)
MANDLI_LIMITS = {
    "rooms": environment.limit("MANDLI_ROOMS_AN_HOUR", default=100),
    "joins": environment.limit("MANDLI_JOINS_AN_HOUR", default=300),
    "wrong_codes": environment.limit("MANDLI_WRONG_CODES_AN_HOUR", default=200),
    "members": environment.limit("MANDLI_MEMBERS_A_ROOM", default=200),
    "sockets": environment.limit("MANDLI_SOCKETS_A_ROOM", default=250),
    "own_sockets": environment.limit("MANDLI_SOCKETS_A_MEMBER", default=20),
    "messages": environment.limit("MANDLI_MESSAGES_A_SECOND", default=20),
    "work": environment.limit("MANDLI_WORK_SECONDS_AN_HOUR", default=300),
}
MANDLI_TRUSTED_PROXIES = environment.networks("MANDLI_TRUSTED_PROXIES")
MANDLI_METRICS_TOKEN = environment.text("MANDLI_METRICS_TOKEN")
MANDLI_VOICE = voice_settings()
MANDLI_BACKUPS = environment.number_or_off("MANDLI_BACKUPS", default=7)
MANDLI_BACKUP_FOLDER = environment.folder_named(
    "MANDLI_BACKUP_FOLDER", default=DATA_DIR / "backups"
)
REDIS_URL = environment.text("REDIS_URL")

if MANDLI_PUBLIC_URL:
    _host = urlsplit(MANDLI_PUBLIC_URL).hostname or ""
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, ".localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [MANDLI_PUBLIC_URL]
else:
    # A laptop's address on a home network is not known in advance, and changes.
    ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "mandli_site",
    "voice",
    "rooms",
    "daphne",
    "axes",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "mandli_site.web.content_policy.ContentPolicyMiddleware",
    "mandli_site.web.middleware.secure_cookies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "mandli_site.web.language.LanguageMiddleware",
    "mandli_site.web.allowance.charge_for_pages",
    "rooms.web.admin_times.in_readers_zone",
    "mandli_site.server.request_limits.limit_body",
    "mandli_site.web.malformed.refuse_malformed_forms",
    "rooms.web.pasted_links.trim_pasted_links",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "mandli_site.web.one_thread.on_one_thread",
]
ROOT_URLCONF = "mandli_site.urls"
ASGI_APPLICATION = "mandli_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES = {"default": backends.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = {"default": backends.channel_layer(REDIS_URL)}
environment.refuse_misspelt_names()

TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("hi-latn", "Hinglish"), ("hi", "हिन्दी")]
# The site's catalogs, then one set for each game and for voice.
LOCALE_PATHS = sorted((ASSETS_DIR / "locale").iterdir(), key=lambda area: area.name != "site")
LANGUAGE_COOKIE_NAME = "mandli_language"
LANGUAGE_COOKIE_AGE = 400 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"

# One fingerprint in the path covers relative ES imports too, so every file can be cached for
# good, none is stale after an upgrade, and there is no collectstatic step.
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATIC_VERSION = folders.fingerprint(ASSETS_DIR / "static")
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_MAX_AGE = 0 if DEBUG else 365 * 24 * 60 * 60

CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "mandli_site.web.csrf.form_refused"
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024
_HTTPS = MANDLI_PUBLIC_URL.startswith("https:")
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = _HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _HTTPS else 0
# Browsers complain of this header on plain http, which a home network uses.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _HTTPS else None
SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS for subdomains, and preloading, are for the domain's owner to decide.
    "security.W021",
    "security.W008",  # The proxy redirects to https. Here it would break health checks on loopback.
]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF],
        "connect-src": [SELF],
        "manifest-src": [SELF],
        "worker-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "logging.Formatter" if DEBUG else "mandli_site.config.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "INFO" if DEBUG else "WARNING"},
        # Below this level it would log every mistyped link, and a room's code is its key.
        "django.request": {"level": "ERROR"},
    },
}
