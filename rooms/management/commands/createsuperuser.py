from django.contrib.auth.management.commands import createsuperuser

from rooms.management.base import OperatorCommand


class Command(OperatorCommand, createsuperuser.Command):
    help = "Make a login for the admin, which is at /admin/."
