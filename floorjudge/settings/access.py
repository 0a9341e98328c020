"""Who gets in, and what every request passes through."""

from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF

from floorjudge.runtime import paths

env = environ.Env()

SECRET_KEY = env.str("FLOORJUDGE_SECRET_KEY", "") or paths.stored_secret_key()
DEBUG = env.bool("FLOORJUDGE_DEBUG", False)

# The address that phones use. Without one, links and QR codes take the address of the request.
PUBLIC_URL = env.str("FLOORJUDGE_URL", "").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("FLOORJUDGE_HOSTS", default=[])]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname)
# The HTTPS side of a site whose PUBLIC_URL is plain HTTP. At a venue, `serving.venue` keeps both up to date.
PRIVATE_URL = ""
CERTIFICATE_FILE = env.str("FLOORJUDGE_CERTIFICATE", "")
CERTIFICATE_KEY_FILE = env.str("FLOORJUDGE_CERTIFICATE_KEY", "")

# An https address means that a proxy speaks TLS, unless the site has been given a certificate.
_ONLY_HTTPS = PUBLIC_URL.startswith("https://")
_BEHIND_TLS = _ONLY_HTTPS and not CERTIFICATE_FILE
PROXY_COUNT = env.int("FLOORJUDGE_PROXIES", int(_BEHIND_TLS))
# Never a venue's plain side: anyone on the Wi-Fi could forge a page of it, and post from there as staff.
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if _ONLY_HTTPS or (PUBLIC_URL and PROXY_COUNT) else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _ONLY_HTTPS
if _BEHIND_TLS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if _ONLY_HTTPS:
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# A path may be a secret link. "no-referrer" would also blank the Origin that the CSRF check reads.
SECURE_REFERRER_POLICY = "strict-origin"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        **{f"{kind}-src": [SELF] for kind in ("script", "style", "img", "connect", "manifest", "worker")},
        "default-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
CSRF_FAILURE_VIEW = "floorjudge.views.errors.form_expired"

MIDDLEWARE = [
    "floorjudge.middleware.security.refuse_redirected_writes",
    "django.middleware.security.SecurityMiddleware",
    "floorjudge.middleware.static_files.CompressedStaticFiles",
    "floorjudge.middleware.security.ContentSecurityPolicy",
    "foundation.languages.middleware.ReadersLanguage",
    "floorjudge.middleware.security.refuse_null_characters",
    "floorjudge.middleware.sizes.refuse_large_requests",
    "floorjudge.middleware.plain_http.StaffOnlyOverHttps",  # before anything that reads or sets a cookie
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "floorjudge.middleware.redirects.explain_redirects",
    "floorjudge.middleware.limits.PublicFormLimits",
    "floorjudge.middleware.idempotency.RecordOnce",  # last, so its transaction holds only the view
]

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 3600
LOGIN_URL = "accounts:sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["rest_framework.authentication.TokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": [
        "floorjudge.middleware.limits.PublicApiLimits",
        "floorjudge.api.fields.OnlyKnownFields",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["floorjudge.api.requests.BoundedJSONParser"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "floorjudge.api.requests.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "URL_FORMAT_OVERRIDE": "render",  # `format` is a deck's format here
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Floorjudge",
    "DESCRIPTION": "Events, decklists, rules and disputes, over the same services as the site.",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": ["floorjudge.api.schema.add_refusals", "floorjudge.api.schema.list_values"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "floorjudge.runtime.logs.SecretHidingFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "uvicorn": {"level": "ERROR"},
        "weasyprint": {"level": "ERROR"},
        "fontTools": {"level": "ERROR"},
    },
}
