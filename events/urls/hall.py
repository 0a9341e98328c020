"""Staff, claims, and what reaches open pages."""

from django.urls import URLPattern, URLResolver, include, path

from events.views import (
    announcing,
    claiming,
    claims,
    live,
    staff,
    team,
)

event_pages: list[URLPattern | URLResolver] = [
    path("stream/", live.public_stream, name="stream"),
    path("desk/stream/", live.staff_stream, name="staff-stream"),
    path("announce/", announcing.announce, name="announcements"),
    path("announce/<int:announcement_id>/take-down/", announcing.take_down, name="take-down"),
    path("claim/", claiming.find, name="claim"),
    path("claim/waiting/", claiming.waiting, name="claim-waiting"),
    path("claims/", claims.claims_page, name="claims"),
    path("claims/answer/", claims.answer, name="answer-claim"),
    path("claims/codes/", claims.codes, name="claim-codes"),
    path("team/", team.invite_team, name="invite-team"),
    path("team/answer/", team.answer, name="answer-staff"),
    path("team/<int:team_invitation_id>/end/", team.end_invitation, name="end-team-invitation"),
    path("staff/", staff.staff_page, name="staff"),
    path("staff/<int:member_id>/remove/", staff.remove_staff, name="remove-staff"),
    path("staff/<int:member_id>/password/", staff.password_link, name="password-link"),
    path("invitations/<int:invitation_id>/cancel/", staff.cancel_invitation, name="cancel-invitation"),
]

urlpatterns = [
    path("e/<str:code>/", include(event_pages)),
    path("join/<str:secret>/", staff.invitation, name="invitation"),
    path("team/<str:invitation>/", team.join, name="join-team"),
    path("claim/<str:secret>/", claiming.code, name="claim-code"),
]
