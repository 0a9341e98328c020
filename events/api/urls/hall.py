"""Announcements and staff."""

from django.urls import URLPattern, URLResolver, include, path

from events.api import announcements, staff

event_routes = [
    path("announcements/", announcements.standing),
    path("announcements/<int:announcement_id>/", announcements.take_down),
    path("staff/", staff.members),
    path("staff/<int:member_id>/", staff.member),
    path("invitations/", staff.invitations),
    path("invitations/<int:invitation_id>/", staff.invitation),
    path("team-invitations/", staff.team_invitations),
    path("team-invitations/<int:team_invitation_id>/", staff.team_invitation),
    path("staff-requests/", staff.staff_requests),
    path("staff-requests/<int:staff_request_id>/", staff.staff_request),
]

urlpatterns: list[URLPattern | URLResolver] = [path("events/<str:code>/", include(event_routes))]
