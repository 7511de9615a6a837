"""Django settings. docs/operating.md lists the ones that an operator can change."""

from urllib.parse import urlsplit

import django_stubs_ext
from django.http.request import split_domain_port
from django.utils.functional import SimpleLazyObject

from config import connections, environment, mail, prices
from config.access import Access
from config.home import Home

# Lets annotations such as ModelAdmin[World] be evaluated at run time.
django_stubs_ext.monkeypatch()
environment.load_env_file()
_home = Home.from_environment()

# Play and models

TURN_DEADLINE = environment.seconds("STORYHOLD_TURN_DEADLINE", 60)
MODEL_SERVER_URL = (
    environment.url("OPENAI_BASE_URL", ("http", "https"), example="http://localhost:11434/v1")
    or None
)
MODEL_SERVER_KEY = environment.text("OPENAI_API_KEY")
MODELS = {**environment.model_names(), "relevance": environment.relevance_model()}
EMBEDDER = environment.embedder_name()
EMBEDDER_FOLDER = environment.cache_folder() / "models" / "all-MiniLM-L6-v2"
MODEL_CONTEXT_TOKENS = environment.whole_number("STORYHOLD_CONTEXT_TOKENS", 8192, minimum=1024)
MODEL_PRICES = prices.model_prices("STORYHOLD_PRICES")
CURRENCY = environment.text("STORYHOLD_CURRENCY") or "USD"
MODEL_LIMIT_PARAMETER = environment.choice(
    "STORYHOLD_LIMIT_PARAMETER", ("max_tokens", "max_completion_tokens")
)
MODEL_TEMPERATURES = environment.temperatures(MODELS)
MODEL_REASONING_EFFORTS = environment.reasoning_efforts(MODELS)

# Addresses

PUBLIC_URL = environment.public_url("STORYHOLD_PUBLIC_URL")
_public = urlsplit(PUBLIC_URL)
_path_prefix = _public.path.rstrip("/")
FORCE_SCRIPT_NAME = _path_prefix or None
# Where other devices reach this server. A web process that listens beyond loopback sets it.
NETWORK_URL = ""
_other_hosts = environment.host_names("STORYHOLD_ALLOWED_HOSTS")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *_other_hosts]
HAS_PUBLIC_NAME = bool(PUBLIC_URL or _other_hosts)
# With no sign of a proxy, nobody is believed about where a request came from.
TRUSTED_PROXIES = environment.networks(
    "STORYHOLD_TRUSTED_PROXIES", "127.0.0.1 ::1" if HAS_PUBLIC_NAME else ""
)
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(_public.netloc)[0])
    CSRF_TRUSTED_ORIGINS = [f"{_public.scheme}://{_public.netloc.lower()}"]

# Registration and limits; see docs/limits.md. A web server or worker replaces these as it starts,
# from what only the database knows; see config/launcher/shared_access.py.

_access = Access.from_environment().complete(reachable=HAS_PUBLIC_NAME)
REGISTRATION = _access.registration
TURNS_PER_MINUTE = _access.limits["TURNS_PER_MINUTE"]
SIGNUPS_PER_HOUR = _access.limits["SIGNUPS_PER_HOUR"]
PARTY_SIGNUPS_PER_MONTH = _access.limits["PARTY_SIGNUPS_PER_MONTH"]
LOGINS_PER_MINUTE = _access.limits["LOGINS_PER_MINUTE"]
WRONG_PASSWORDS = _access.limits["WRONG_PASSWORDS"]
WRONG_PASSWORDS_ANYWHERE = _access.limits["WRONG_PASSWORDS_ANYWHERE"]
RESETS_PER_HOUR = _access.limits["RESETS_PER_HOUR"]
STREAMS_PER_PLAYER = _access.limits["STREAMS_PER_PLAYER"]
STREAMS_PER_PROCESS = _access.limits["STREAMS_PER_PROCESS"]
PLAYER_DAILY_TOKENS = _access.limits["PLAYER_DAILY_TOKENS"]
SERVER_DAILY_TOKENS = _access.limits["SERVER_DAILY_TOKENS"]
BREAKER_FAILURES = _access.limits["BREAKER_FAILURES"]
BREAKER_SECONDS = environment.seconds("STORYHOLD_BREAKER_SECONDS", 15)

# Security

DEBUG = False
# Lazy, so that a command which signs nothing, such as `world check`, creates no home.
SECRET_KEY = environment.text("STORYHOLD_SECRET_KEY") or SimpleLazyObject(_home.secret_key)
if _public.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    # Browsers hold the whole name to HSTS, and under a path that name is another site's.
    SECURE_HSTS_SECONDS = environment.limit("STORYHOLD_HSTS_SECONDS", 0 if _path_prefix else 3600)
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = environment.is_on(
        "STORYHOLD_HSTS_SUBDOMAINS"
    )
    # Django's advice to widen HSTS, which could cut off other sites of the operator's.
    SILENCED_SYSTEM_CHECKS = ["security.W004", "security.W005", "security.W021"]

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "library"
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = f"{_path_prefix}/"
SESSION_COOKIE_NAME = environment.text("STORYHOLD_SESSION_COOKIE") or "sessionid"
if _path_prefix:
    # Django's cookie for messages takes no path, and would go to the site above as well.
    MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

# Mail; see docs/accounts.md.

_mail = mail.mail_server(PUBLIC_URL)
EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.starts_tls, _mail.tls_at_once
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = _mail.sender

# Applications

INSTALLED_APPS = [
    "worlds",  # before unfold, one of whose templates it replaces
    "unfold",
    "django.contrib.admin.apps.SimpleAdminConfig",  # config/urls.py loads the admin's pages
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.contrib.postgres",
    "rest_framework",
    "rest_framework.authtoken",  # its migrations are in earlier backups
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "game.accounts",
    "game",
    "game.studio",
    "milestones",
    "config",
    "config.operations",
]
MIDDLEWARE = [
    "config.proxy.PathPrefix",
    "config.proxy.PublicHost",
    "config.proxy.AssumeTls",
    "config.proxy.ReportUntrustedProxy",
    "django.middleware.security.SecurityMiddleware",
    "config.static_files.VersionedWhiteNoise",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "game.web.middleware.ContentSecurityPolicy",
    "game.web.error_responses.TryLaterResponses",
]
ROOT_URLCONF = "config.urls"
TIME_ZONE = "UTC"
_SHADES = (50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 950)
_RUST = "fbf4ef f7e5d9 efc9b0 e8b38f e0a070 c8703f 8f3a22 7a301d 642819 522217 2c100a"
UNFOLD = {
    "SITE_TITLE": "Storyhold",
    "SITE_HEADER": "Storyhold",
    "SITE_URL": f"{_path_prefix}/",
    "SITE_SYMBOL": "auto_stories",
    "LOGIN": {"form": "game.accounts.admin_forms.SignInForm"},
    "SIDEBAR": {"navigation": "config.operations.access.sidebar"},
    "STYLES": ["config.static_files.admin_stylesheet"],
    "COLORS": {
        "primary": {str(n): f"#{rgb}" for n, rgb in zip(_SHADES, _RUST.split(), strict=True)}
    },
}

# Pages

_web = environment.CODE_ROOT / "game" / "web"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_web / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
STATIC_URL: str = f"{_path_prefix}/static/"
STATICFILES_DIRS = [_web / "static"]
# Files are served from where they are installed, so there is nothing to collect.
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0  # at their plain addresses; see config/static_files.py
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.static_files.VersionedStorage"},
}

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "game.accounts.tokens.HashedTokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_SCHEMA_CLASS": "game.api.schema.Schema",
    "EXCEPTION_HANDLER": "game.api.errors.handle",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Storyhold API",
    "VERSION": "1",
    "SERVERS": [{"url": _path_prefix}] if _path_prefix else [],
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "REDOC_DIST": "SIDECAR",
}

# Storage

DATABASES = {"default": connections.django_database(connections.database_url(_home))}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL = connections.redis_url(_home)
# Without these, a frozen Redis blocks its callers for good.
REDIS_TIMEOUTS = {"socket_timeout": 2, "socket_connect_timeout": 2}
# A client's pool refuses its 101st thread unless told otherwise.
REDIS_OPTIONS = {**REDIS_TIMEOUTS, "max_connections": 1_000_000}
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "storyhold",
        "OPTIONS": REDIS_OPTIONS,
    },
}

# Tasks. PostgreSQL knows what is still to do, so a failed publish is left to the sweeper.

CELERY_BROKER_URL = connections.broker_url(REDIS_URL)
CELERY_BROKER_TRANSPORT_OPTIONS = {**REDIS_TIMEOUTS, "max_retries": 0}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {
    name: {"exchange": name, "routing_key": name}
    for name in ("turns", "milestones", "memory", "playtests")
}
CELERY_TASK_DEFAULT_QUEUE = "turns"
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

# Monitoring and logs; see docs/monitoring.md.

METRICS_TOKEN = environment.text("STORYHOLD_METRICS_TOKEN")
FLOWER = environment.is_on("STORYHOLD_FLOWER")
CELERY_WORKER_ENABLE_REMOTE_CONTROL = CELERY_WORKER_SEND_TASK_EVENTS = FLOWER
_log_format = environment.choice("STORYHOLD_LOG_FORMAT", ("text", "json")) or "text"
_log_level = environment.choice("STORYHOLD_LOG_LEVEL", ("info", "warning", "error")) or (
    "info" if _log_format == "json" else "warning"
)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"text": {"()": "config.logs.Text"}, "json": {"()": "config.logs.Json"}},
    "filters": {"quiet": {"()": "config.logs.Quiet"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": _log_format,
            "filters": ["quiet"],
        },
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        **{name: {"level": _log_level.upper()} for name in ("config", "game", "milestones")},
        "django": {"handlers": [], "level": "ERROR"},
        "asyncio": {"level": "ERROR"},
        "psycopg.pool": {"level": "ERROR"},
        "uvicorn": {"handlers": [], "level": "WARNING", "propagate": True},
    },
}
