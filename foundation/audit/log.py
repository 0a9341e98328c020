from foundation.accounts.models import User
from foundation.audit.models import AuditEntry


def record(actor: User | None, action: str, scope: str = "", **detail: object) -> None:
    """Call it inside the transaction of the change. Name players by id, so that erasing one is enough."""
    AuditEntry.objects.create(actor=actor, action=action, scope=scope, detail=detail)
