import pytest
from django.contrib.auth.models import Permission

from tests.support.player import SALT_LEDGER
from worlds import library
from worlds.admin.world_pages import page_url
from worlds.files import read_world


class Studio:
    """A signed-in author, and a draft of theirs."""

    def __init__(self, client, user):
        self.client, self.user = client, user

    def write(self, text=SALT_LEDGER):
        self.world = library.import_world(read_world(text.encode()), self.user)

    def get(self, page, *arguments, **query):
        return self.client.get(page_url(page, self.world, *arguments), query)

    def post(self, page, *arguments, **fields):
        return self.client.post(page_url(page, self.world, *arguments), fields)

    def text(self, page):
        return " ".join(self.get(page).text.split())


@pytest.fixture
def make_author(django_user_model):
    def make_author(name):
        user = django_user_model.objects.create_user(name, is_staff=True)
        user.user_permissions.set(Permission.objects.filter(content_type__model="world"))
        return user

    return make_author


@pytest.fixture
def studio(db, client, make_author):
    studio = Studio(client, make_author("author"))
    client.force_login(studio.user)
    return studio
