"""The pages for a forgotten password."""

from typing import Any

from django import forms
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.views import PasswordResetConfirmView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse_lazy

from game.accounts.models import User
from game.accounts.password_reset import ask_for_reset, sends_mail
from game.accounts.passwords import forgive_guesses


class ForgotPasswordForm(forms.Form):
    account = forms.CharField(
        label="Username or email",
        max_length=254,
        widget=forms.TextInput({"autofocus": True, "autocapitalize": "none"}),
    )


class NewPasswordFields(SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["new_password1"].help_text = "At least 8 characters."
        self.fields["new_password2"].label = "New password, again"
        self.fields["new_password2"].help_text = ""


def forgot_password(request: HttpRequest) -> HttpResponse:
    form = ForgotPasswordForm(request.POST or None)
    if asked := sends_mail() and form.is_valid():
        ask_for_reset(request, form.cleaned_data["account"])
    context = {"form": form, "sends_mail": sends_mail(), "asked": asked}
    return render(request, "web/forgotten.html", context)


class ResetPassword(SuccessMessageMixin[Any], PasswordResetConfirmView):
    form_class = NewPasswordFields
    template_name = "web/reset.html"
    post_reset_login = True
    success_url = reverse_lazy("library")
    success_message = "Your password is changed."

    def get_user(self, uidb64: str) -> User | None:
        user = super().get_user(uidb64)
        return user if isinstance(user, User) and user.is_active else None

    def form_valid(self, form: Any) -> HttpResponse:
        forgive_guesses(self.request, form.user)
        return super().form_valid(form)
