from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0007_practice_rooms"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="clock_factor",
            field=models.PositiveSmallIntegerField(db_default=1, default=1),
        ),
    ]
