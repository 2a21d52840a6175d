from django.contrib.admin.models import LogEntry

from rooms.people import merging
from tests.admin.pages import page_of
from tests.rooms.visiting import Browser


def test_a_sign_in_link_needs_its_permission_and_is_logged(staff, company):
    bilal = company.members[1]
    url = page_of(bilal, "link")
    assert staff("view_member").post(url).status_code == 403
    operator = staff("view_member", "sign_in_member")
    assert url in operator.get(page_of(bilal)).text
    assert ("/key/#" in operator.get(url).text, LogEntry.objects.count()) == (False, 0)
    new = Browser(company)
    new.use_key(operator.post(url).context["link"])
    assert new.name == "Bilal"
    logged = LogEntry.objects.get()
    assert (logged.get_edited_object(), logged.change_message) == (bilal, "Made a sign-in link.")
    assert "Bilal" not in logged.object_repr


def test_undoing_a_merge_needs_its_permission_and_is_logged_once(staff, company):
    host, kept, duplicate = company.members
    merging.merge(company.room.pk, host.pk, duplicate.pk, kept.pk)
    url = page_of(duplicate, "unmerge")
    assert staff("view_member").post(url).status_code == 403
    operator = staff("view_member", "unmerge_member")
    assert url in operator.get(page_of(duplicate)).text
    assert "Undo the merge" in operator.get(url).text
    for _ in range(2):
        operator.post(url)
    assert [Browser(company, index).name for index in (1, 2)] == ["Bilal", "Chitra"]
    assert LogEntry.objects.get().change_message == "Undid a merge."
