from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("rooms", "0020_carry_waits_over")]

    operations = [
        migrations.DeleteModel("SignOut"),
        migrations.RemoveField("member", "vouched_at"),
        migrations.RemoveField("room", "founder_vouched_at"),
    ]
