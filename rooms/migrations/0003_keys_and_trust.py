import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def trust_earlier_players(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Who dealt their rounds is not known, so everyone who has played is trusted."""
    alias = schema_editor.connection.alias
    members = apps.get_model("rooms", "Member").objects.using(alias)
    seated = apps.get_model("rooms", "Seat").objects.using(alias).values("member")
    founded = (
        apps.get_model("rooms", "Room").objects.using(alias).filter(founder=models.OuterRef("pk"))
    )
    # One statement: PostgreSQL builds no index on a table whose rows were changed twice.
    members.filter(bot="").update(
        trusted=models.Exists(seated.filter(member=models.OuterRef("pk"))),
        vouched_at=models.Subquery(founded.values("founder_vouched_at")[:1]),
    )


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0002_index_amendments"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="member",
            options={
                "ordering": ["pk"],
                "permissions": [
                    ("sign_in_member", "Can make a sign-in link for a member"),
                    ("unmerge_member", "Can undo a merge"),
                ],
            },
        ),
        migrations.AddField(
            model_name="member",
            name="before_merge",
            field=models.JSONField(blank=True, db_default={}, default=dict),
        ),
        migrations.AddField(
            model_name="member",
            name="trusted",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="vouched_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="movinglink",
            name="by_operator",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="room",
            name="chosen_host",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="rooms.member",
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="host_chosen_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="host_since_round",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.CreateModel(
            name="PersonalKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("created_at", models.DateTimeField()),
                ("vouched_at", models.DateTimeField(blank=True, null=True)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="keys",
                        to="rooms.member",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SignOut",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(db_index=True, max_length=64)),
                (
                    "method",
                    models.CharField(
                        choices=[
                            ("link", "Link"),
                            ("operator", "Operator"),
                            ("key", "Key"),
                            ("claim", "Claim"),
                            ("merge", "Merge"),
                            ("unmerge", "Unmerge"),
                            ("take_back", "Take Back"),
                        ],
                        max_length=16,
                    ),
                ),
                ("at", models.DateTimeField()),
                ("reversible", models.BooleanField(default=False)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sign_outs",
                        to="rooms.member",
                    ),
                ),
            ],
        ),
        migrations.RunPython(trust_earlier_players, migrations.RunPython.noop),
    ]
