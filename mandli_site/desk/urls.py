from django.urls import path

from mandli_site.desk import views

urlpatterns = [
    path("", views.desk, name="desk"),
    path("reach/", views.set_reach, name="desk-reach"),
    path("members/<int:member_id>/", views.sign_in, name="desk-sign-in"),
    path("backup-folder/", views.set_backup_folder, name="desk-backup-folder"),
    path("download/", views.download, name="desk-download"),
    path("restore/", views.restore, name="desk-restore"),
    path("stop/", views.stop, name="desk-stop"),
]
