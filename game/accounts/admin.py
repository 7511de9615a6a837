"""Users, groups and invitations in the admin, making an author, and links to a new password."""

from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.forms import BooleanField
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse
from django.utils.html import format_html
from rest_framework.authtoken.models import TokenProxy
from unfold import forms
from unfold.admin import ModelAdmin
from unfold.decorators import display
from unfold.widgets import UnfoldBooleanSwitchWidget

from game.accounts.links import invitation_link, reset_link
from game.accounts.models import ApiToken, Invitation, User
from game.models import Campaign
from worlds.authors import is_author, make_author, revoke_author

# The framework's own table of tokens is empty, and is there only for earlier backups.
admin.site.unregister([Group, TokenProxy])


def _author_switch() -> BooleanField:
    help_text = "May sign in here to write and publish worlds, and sees only their own."
    return BooleanField(required=False, help_text=help_text, widget=UnfoldBooleanSwitchWidget)


class NewUserForm(forms.UserCreationForm):
    author = _author_switch()


class UserForm(forms.UserChangeForm):
    author = _author_switch()

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial["author"] = is_author(self.instance)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User], ModelAdmin):
    form = UserForm
    add_form = NewUserForm
    change_password_form = forms.AdminPasswordChangeForm
    list_display = ["username", "standing", "author", "is_superuser", "date_joined"]
    actions = ["make_authors", "make_reset_links"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups")

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        (title, first), *rest = super().get_fieldsets(request, obj)
        return [(title, {**first, "fields": [*first["fields"], "author"]}), *rest]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if "author" in form.changed_data:
            (make_author if form.cleaned_data["author"] else revoke_author)(form.instance)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Add the account's stories to the confirmation page. No foreign key leads to them."""
        listed, counts, *rest = super().get_deleted_objects(objs, request)
        stories = Campaign.objects.filter(members__user__in=objs).distinct()
        others = User.objects.exclude(pk__in=[user.pk for user in objs])
        staying = stories.filter(members__user__in=others).count()
        if going := stories.count() - staying:
            listed.append(f"{going} stor{pluralize(going, 'y,ies')} that nobody else plays")
            counts["stories"] = going
        if staying:
            listed.append(
                f"Their place in {staying} part{pluralize(staying, 'y,ies')}. Their heroes, "
                "and what they wrote there, stay with the other players."
            )
        return listed, counts, *rest

    @display(description="Status", ordering="is_active", label={"Disabled": "danger"})
    def standing(self, user: User) -> str:
        return "Active" if user.is_active else "Disabled"

    @admin.display(boolean=True)
    def author(self, user: User) -> bool:
        return is_author(user)

    @admin.action(description="Make them authors", permissions=["change"])
    def make_authors(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            make_author(user)
            self.log_change(request, user, "Made an author.")
        self.message_user(request, f"Now writing: {', '.join(map(str, users))}.")

    @admin.action(description="Make links to a new password", permissions=["change"])
    def make_reset_links(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse:
        for user in users:
            self.log_change(request, user, "Made a link to a new password.")
        context = {
            **self.admin_site.each_context(request),
            "title": "Links to a new password",
            "opts": self.opts,
            "links": [(user, _to_copy(reset_link(request, user))) for user in users],
        }
        return TemplateResponse(request, "accounts/reset_links.html", context)


@admin.register(ApiToken)
class ApiTokenAdmin(ModelAdmin):
    """Deleting a token revokes it."""

    list_display = ["user", "created"]
    fields = ["user", "created"]
    search_fields = ["user__username"]
    ordering = ["-pk"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Invitation)
class InvitationAdmin(ModelAdmin):
    search_fields = ["note", "code"]
    ordering = ["-pk"]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        @admin.display(description="Link")
        def link(invitation: Invitation) -> str:
            return invitation.lapse.capitalize() or _to_copy(invitation_link(request, invitation))

        return ["name", link, "used", "places", "expires"]

    @admin.display(description="For", ordering="note")
    def name(self, invitation: Invitation) -> str:
        return str(invitation)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        if settings.REGISTRATION != "invited" and request.method == "GET":
            advice = "Invitations count only with STORYHOLD_REGISTRATION=invited."
            messages.warning(request, f"Registration is {settings.REGISTRATION}. {advice}")
        return super().changelist_view(request, extra_context)


def _to_copy(link: str) -> str:
    style = "user-select: all; word-break: break-all; font-size: 0.75rem"
    return format_html('<code style="{}">{}</code>', style, link)


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin, ModelAdmin):
    pass
