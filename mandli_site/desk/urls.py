from django.urls import path

from mandli_site.desk import views

urlpatterns = [
    path("", views.desk, name="desk"),
    path("members/<int:member_id>/", views.sign_in, name="desk-sign-in"),
]
