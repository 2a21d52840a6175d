from axes.models import AccessFailureLog, AccessLog
from django.contrib import admin
from django.contrib.auth.models import Group
from django.urls import include, path
from django.views.generic import TemplateView
from django.views.i18n import set_language

from mandli_site.web import errors, health, installable, large_text
from rooms.web.csrf import own_form

# Here, once every app has registered its own. One family's server has no use for these.
admin.site.unregister([Group, AccessLog, AccessFailureLog])

urlpatterns = [
    path("", include("rooms.web.urls")),
    path("desk/", include("mandli_site.desk.urls")),
    path("admin/r/<path:kind>/<path:pk>/", admin.site.admin_view(errors.view_on_site)),
    path("admin/", admin.site.urls),
    path("language/", own_form(set_language), name="set-language"),
    path("large-text/", large_text.switch, name="large-text"),
    path("healthz", health.healthz),
    path("metrics", health.metrics),
    path("manifest.webmanifest", installable.manifest, name="manifest"),
    path("service-worker.js", installable.service_worker),
    path("offline/", TemplateView.as_view(template_name="offline.html"), name="offline"),
]

handler400 = "mandli_site.web.errors.bad_request"
handler404 = "mandli_site.web.errors.not_found"
handler500 = "mandli_site.web.errors.server_error"
