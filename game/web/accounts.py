"""Signing up and signing in."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.views import LoginView, RedirectURLMixin
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from game.accounts.models import User
from game.accounts.password_reset import sends_mail
from game.accounts.passwords import NO_MATCH, LimitedSignInForm
from game.accounts.signup import NotAdmitted, party_code_in, register


def current_user(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def email_field() -> forms.EmailField:
    return forms.EmailField(
        required=False,
        max_length=254,
        help_text="Optional, and used only if you forget your password.",
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class SignUpForm(forms.Form):
    invitation = forms.CharField(
        max_length=500,
        help_text="The code or link from whoever runs this server, or a link to a party.",
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    username = UsernameField(
        max_length=150,
        help_text="Letters and digits, with no spaces.",
        widget=forms.TextInput({"autofocus": True}),
    )
    password = forms.CharField(
        max_length=1024,
        strip=False,
        help_text="At least 8 characters.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    email = email_field()

    def __init__(self, *args: Any, has_party_link: bool = False, **options: Any) -> None:
        super().__init__(*args, **options)
        if has_party_link or settings.REGISTRATION != "invited":
            del self.fields["invitation"]
        if not sends_mail():
            del self.fields["email"]


class SignInForm(LimitedSignInForm):
    error_messages = {**AuthenticationForm.error_messages, "invalid_login": NO_MATCH}


@method_decorator(sensitive_post_parameters(), name="dispatch")
class SignUp(RedirectURLMixin, FormView[SignUpForm]):
    form_class = SignUpForm
    template_name = "web/signup.html"
    next_page = "library"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.user.is_authenticated:
            return HttpResponseRedirect(self.get_success_url())
        if settings.REGISTRATION == "closed" and request.method == "GET":
            next_url = self.get_redirect_url()
            return HttpResponseRedirect(
                reverse("login", query={"next": next_url} if next_url else {})
            )
        return super().dispatch(request, *args, **kwargs)

    @property
    def party_code(self) -> str:
        """The code of the party link that led here, unless the visitor has an invitation too."""
        is_invited = self.request.POST.get("invitation") or self.request.GET.get("invitation")
        return "" if is_invited else party_code_in(self.get_redirect_url())

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "has_party_link": bool(self.party_code)}

    def get_initial(self) -> dict[str, Any]:
        return {"invitation": self.request.GET.get("invitation", "")}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        kwargs |= {"next": self.get_redirect_url(), "has_a_model": any(settings.MODELS.values())}
        return super().get_context_data(**kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            user = register(self.request, **{"invitation": self.party_code} | form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error)
            return self.form_invalid(form)
        except NotAdmitted as refusal:
            form.add_error("invitation" if "invitation" in form.fields else None, str(refusal))
            return self.render_to_response(self.get_context_data(form=form), status=403)
        login(self.request, user)
        if pasted := party_code_in(form.cleaned_data.get("invitation", "")):
            return HttpResponseRedirect(reverse("join", args=[pasted]))
        return super().form_valid(form)


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "web/login.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(registration=settings.REGISTRATION, **kwargs)
