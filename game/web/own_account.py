"""The account page: usage, changing the password or email address, and deleting the account."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.views import PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from game.accounts import spending
from game.accounts.password_reset import sends_mail
from game.accounts.passwords import NOT_YOURS, confirm_password
from game.campaigns.deleting import delete_own_account
from game.jobs.usage import usage_of_player
from game.turns.errors import Conflict
from game.web.accounts import current_user, email_field
from game.web.passwords import NewPasswordFields


class PasswordConfirmationForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        max_length=1024,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def is_confirmed(self, request: HttpRequest) -> bool:
        user = current_user(request)
        if self.is_valid() and not confirm_password(request, user, self.cleaned_data["password"]):
            self.add_error("password", NOT_YOURS)
        return self.is_valid()


class DeleteAccountForm(PasswordConfirmationForm):
    """Deleting an account takes its password, and nothing else."""


class EmailForm(PasswordConfirmationForm):
    """It asks for the password too, since whoever holds the address can set a new one."""

    email = email_field()
    field_order = ["email"]


class ChangePasswordForm(NewPasswordFields, PasswordChangeForm):
    def __init__(self, request: HttpRequest, **options: Any) -> None:
        super().__init__(**options)
        self._request = request

    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        if not confirm_password(self._request, current_user(self._request), password):
            raise forms.ValidationError(NOT_YOURS)
        return password


class ChangePassword(SuccessMessageMixin[Any], PasswordChangeView):
    form_class = ChangePasswordForm
    template_name = "web/password.html"
    success_url = reverse_lazy("account")
    success_message = "Your password is changed, and your other devices are signed out."

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "request": self.request}


@sensitive_post_parameters()
@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    form = DeleteAccountForm(request.POST or None)
    if form.is_confirmed(request):
        try:
            delete_own_account(user)
        except Conflict as refusal:
            form.add_error(None, str(refusal))
        else:
            logout(request)
            messages.success(
                request, "Your account is deleted, with the stories that only you played."
            )
            return redirect("signup")
    context = {
        "form": form,
        "usage": usage_of_player(user),
        "allowance": spending.player_allowance(user.pk),
        "server_allowance": spending.server_allowance(),
        "sends_mail": sends_mail(),
    }
    return render(request, "web/account.html", context)


@sensitive_post_parameters()
@never_cache
@login_required
def change_email(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    form = EmailForm(request.POST or None, initial={"email": user.email})
    if form.is_confirmed(request):
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, f"Your address is {'saved' if user.email else 'removed'}.")
        return redirect("account")
    return render(request, "web/email.html", {"form": form})
