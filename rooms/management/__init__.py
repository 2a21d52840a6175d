"""Django's `migrate` imports this package first, so that it can listen for migrations."""

from django.db.models.signals import pre_migrate

from rooms.operating.automatic_backups import back_up_before_migrating

pre_migrate.connect(back_up_before_migrating)
