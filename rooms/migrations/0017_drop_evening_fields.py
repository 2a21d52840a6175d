from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("rooms", "0016_store_evenings")]

    operations = [
        migrations.RemoveField("member", "reply"),
        migrations.RemoveField("member", "reply_for"),
        migrations.RemoveField("night", "bots"),
        migrations.RemoveField("night", "sat_down"),
        migrations.RemoveField("night", "seated"),
        migrations.RemoveField("room", "extended_evening"),
        migrations.RemoveField("room", "last_round"),
        migrations.RemoveField("room", "plan_kept_at"),
        migrations.RemoveField("room", "plan_revision"),
        migrations.RemoveField("room", "planned_date"),
        migrations.RemoveField("room", "planned_time"),
        migrations.RemoveField("room", "weekly"),
    ]
