import html
import re


def page_of(row, view="change"):
    return f"/admin/rooms/{row._meta.model_name}/{row.pk}/{view}/"


def words(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def listed(client, model, **query):
    response = client.get(f"/admin/rooms/{model}/", query)
    assert response.status_code == 200
    return list(response.context["cl"].result_list)


def crawl(client):
    """Every page that links lead to. Each list is sorted or filtered one way at a time."""
    pages, waiting = {}, ["/admin/", "/admin/rooms/", "/admin/admin/"]
    while waiting:
        if (address := waiting.pop()) in pages:
            continue
        response = client.get(address, follow=True)
        assert response.status_code == 200, address
        pages[address] = re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", response.text)
        if "?" not in address:
            for target in map(html.unescape, re.findall(r'<a href="([^"#]+)"', response.text)):
                if target.startswith("?"):
                    waiting.append(address + target)
                elif target.startswith(("/admin/rooms/", "/admin/admin/")):
                    waiting.append(target)
    return pages
