"""The routes under /api/v1/ that concern an account."""

from django.urls import path

from game.api import accounts, author_access

urlpatterns = [
    path("accounts/", accounts.Accounts.as_view()),
    path("token/", accounts.Tokens.as_view()),
    path("account/", accounts.OwnAccount.as_view()),
    path("account/password/", accounts.OwnPassword.as_view()),
    path("account/sign-out/", accounts.SignOut.as_view()),
    path("password-reset/", accounts.PasswordReset.as_view()),
    path("campaigns/<uuid:campaign_id>/author-access/", author_access.AuthorAccessView.as_view()),
]
