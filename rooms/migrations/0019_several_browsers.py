import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

CASCADE = django.db.models.deletion.CASCADE


class Migration(migrations.Migration):
    dependencies = [("rooms", "0018_happenings")]

    operations = [
        migrations.DeleteModel("Claim"),
        migrations.DeleteModel("MovingLink"),
        migrations.RenameModel("PersonalKey", "Key"),
        migrations.RenameField("key", "vouched_at", "waits_until"),
        migrations.AlterField(
            "key", "created_at", models.DateTimeField(default=django.utils.timezone.now)
        ),
        migrations.AddField("key", "expires_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddField(
            "credential",
            "label",
            models.CharField(blank=True, db_default="", default="", max_length=40),
        ),
        migrations.AddField(
            "credential", "added_at", models.DateTimeField(default=django.utils.timezone.now)
        ),
        migrations.AddField(
            "credential", "waits_until", models.DateTimeField(blank=True, null=True)
        ),
        migrations.AddField(
            "credential", "has_cards", models.BooleanField(db_default=False, default=False)
        ),
        migrations.AddConstraint(
            "credential",
            models.UniqueConstraint(
                condition=models.Q(has_cards=True), fields=("member",), name="one_browser_has_cards"
            ),
        ),
        migrations.AddField(
            "member", "earlier_names", models.JSONField(blank=True, db_default=[], default=list)
        ),
        migrations.AddField("presence", "browsers", models.JSONField(db_default=[], default=list)),
        migrations.AddField("presence", "cards_on", models.BigIntegerField(null=True)),
        migrations.AddField(
            "round", "let_in", models.JSONField(blank=True, db_default=[], default=list)
        ),
        migrations.AlterField(
            "round",
            "pause",
            models.CharField(
                blank=True,
                max_length=8,
                choices=[
                    ("host", "By the host"),
                    ("empty", "No seated person is connected"),
                    ("idle", "Two laps of time-outs"),
                    ("wait", "A player asked the table to wait"),
                    ("request", "A player asks to come back"),
                ],
            ),
        ),
        migrations.CreateModel(
            "ReturnRequest",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("digest", models.CharField(max_length=64)),
                ("label", models.CharField(blank=True, max_length=40)),
                ("pin", models.CharField(max_length=4)),
                ("expires_at", models.DateTimeField()),
                ("refused", models.BooleanField(default=False)),
                ("member", models.ForeignKey("rooms.member", CASCADE, null=True, related_name="+")),
                ("room", models.ForeignKey("rooms.room", CASCADE, related_name="requests")),
            ],
        ),
    ]
