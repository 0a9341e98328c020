from decklists import fetching
from foundation.jobs.running import Done, Run, job_task


@job_task(fetching.FETCH_DECK)
def fetch_deck(run: Run, code: str) -> Done:
    return Done(fetching.fetch_deck(code))
