from events.services import announcements, claim_codes, claims, team
from foundation.accounts.models import User


def add_to(scene):
    """An announcement, printed codes, a request for the child's page and another to join the staff."""
    event, organiser, child = scene.event, scene.staff["organiser"], scene.child
    typed = {"name": child.name, "official_id": child.official_id, "birth_year": child.birth_year}
    invitation = team.invite_team(organiser, event)
    scene.parts |= {
        "announcement_id": announcements.post(organiser, event, "Lunch <x-y>").id,
        "claim_code": claim_codes.make_codes(organiser, event)[0].secret,
        "claim": claims.ask(child, "another phone", typed).id,
        "team_invitation": invitation.secret,
        "team_invitation_id": invitation.id,
        "staff_request_id": team.ask_to_join(User(username="newcomer", password="x"), invitation).id,
    }
